import { writeVarInt } from "../../wire/packets.ts";
import type { Chunk } from "../blocks/chunks.ts";
import { AIR, STATE_COUNT, stateById } from "../blocks/state.ts";
import type { Dimension } from "../dimension.ts";
import { biomeIndex, blocksWithin, HEIGHT, sectionsInUse } from "../terrain/column.ts";
import { chunkLight } from "./chunkLight.ts";
import { encode } from "./packets.ts";

interface Container {
  fewestBits: number;
  mostPaletteBits: number;
  directBits: number;
}

const BLOCKS: Container = { fewestBits: 4, mostPaletteBits: 8, directBits: 15 };
const BIOMES: Container = { fewestBits: 1, mostPaletteBits: 3, directBits: 6 };

// Scratch space, so that encoding allocates little but the packet.
const output = Buffer.alloc((HEIGHT / 16) * 9000);
const words = new DataView(output.buffer, output.byteOffset, output.length);
const paletteIndex = new Int16Array(STATE_COUNT).fill(-1);
const indices = new Uint16Array(4096);
const tally = new Uint16Array(4096);
const biomeCells = new Uint16Array(64);

/** By a pristine chunk's blocks, so that each world on the same seed need not encode it again. */
const sharedPackets = new WeakMap<Uint16Array, Buffer>();

/** A chunk's map_chunk packet. It carries no block entities. */
export function chunkPacket(chunk: Chunk, dimension: Dimension): Buffer {
  const blocks = blocksWithin(dimension, chunk.blocks);
  chunk.packet ??=
    sharedPackets.get(chunk.blocks) ??
    encode("map_chunk", {
      x: chunk.x,
      z: chunk.z,
      heightmaps: { type: "compound", name: "", value: {} },
      chunkData: sections(blocks, chunk.biomes, biomeIndex(0, dimension.minY, 0)),
      blockEntities: [],
      ...chunkLight(blocks, dimension.hasSkyLight),
    });
  if (chunk.pristine) sharedPackets.set(chunk.blocks, chunk.packet);
  return chunk.packet;
}

function sections(blocks: Uint16Array, biomes: Uint8Array, firstCell: number): Buffer {
  const inUse = sectionsInUse(blocks);
  let offset = 0;
  for (let section = 0; section < blocks.length >> 12; section++) {
    const values = blocks.subarray(section << 12, (section + 1) << 12);
    const palette = section < inUse ? paletteOf(values) : [AIR.id];
    const filled = palette.reduce((sum, id, index) => sum + (stateById(id).isAir ? 0 : tally[index]), 0);
    offset = writeContainer(output.writeInt16BE(filled, offset), values, palette, BLOCKS);
    for (let cell = 0; cell < 64; cell++)
      biomeCells[cell] = biomes[(firstCell + section * 64 + cell) % biomes.length];
    offset = writeContainer(offset, biomeCells, paletteOf(biomeCells), BIOMES);
  }
  return output.subarray(0, offset);
}

/** The distinct values. Fills `indices` with each value's place among them, and `tally` with their counts. */
function paletteOf(values: Uint16Array): number[] {
  const palette: number[] = [];
  for (let start = 0, end = 0; start < values.length; start = end) {
    const value = values[start];
    if (paletteIndex[value] < 0) {
      tally[palette.length] = 0;
      paletteIndex[value] = palette.push(value) - 1;
    }
    const index = paletteIndex[value];
    while (end < values.length && values[end] === value) indices[end++] = index;
    tally[index] += end - start;
  }
  for (const value of palette) paletteIndex[value] = -1;
  return palette;
}

function writeContainer(start: number, values: Uint16Array, palette: number[], kind: Container): number {
  if (palette.length === 1) {
    return output.writeUInt8(0, writeVarInt(output, output.writeUInt8(0, start), palette[0]));
  }
  const bits = Math.max(kind.fewestBits, 32 - Math.clz32(palette.length - 1));
  if (bits > kind.mostPaletteBits) {
    return writeLongs(output.writeUInt8(kind.directBits, start), values, values.length, kind.directBits);
  }
  let offset = writeVarInt(output, output.writeUInt8(bits, start), palette.length);
  for (const value of palette) offset = writeVarInt(output, offset, value);
  return writeLongs(offset, indices, values.length, bits);
}

/** Values fill each 64-bit word from its low end, and never span two words. */
function writeLongs(start: number, values: Uint16Array, count: number, bits: number): number {
  let offset = writeVarInt(output, start, Math.ceil(count / Math.floor(64 / bits)));
  for (let index = 0; index < count; ) {
    let low = 0;
    let high = 0;
    for (let shift = 0; shift + bits <= 64 && index < count; shift += bits) {
      const value = values[index++];
      if (shift >= 32) high |= value << (shift - 32);
      else {
        low |= value << shift;
        if (shift + bits > 32) high |= value >>> (32 - shift);
      }
    }
    words.setInt32(offset, high);
    words.setInt32(offset + 4, low);
    offset += 8;
  }
  return offset;
}
