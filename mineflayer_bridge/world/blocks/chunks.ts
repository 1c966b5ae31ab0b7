import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Column, type Fixtures, HEIGHT, noFixtures, type Terrain } from "../terrain/column.ts";
import { recentColumn } from "../terrain/recent.ts";

export interface Chunk extends Column {
  readonly x: number;
  readonly z: number;
  /** Unchanged since it was loaded. While true, other worlds may share `blocks`. */
  pristine: boolean;
  /** Its map_chunk packet, until a block changes. */
  packet: Buffer | null;
  /** Null until first needed. */
  ticking: Ticking | null;
}

/** Where a chunk may hold blocks with random ticks, so that the blocks elsewhere need not be read. */
export interface Ticking {
  /** A bit for each section. */
  readonly sections: number;
  /** A bit for each row of 16 blocks. */
  readonly rows: Int32Array;
}

const NO_FIXTURES = noFixtures();
const BLOCK_BYTES = 16 * 16 * HEIGHT * 2;
/** Chunks kept in memory beyond those in view, at about 200 kB each. */
const SPARE_CHUNKS = 128;
/** Chunk coordinates stay within ±2²¹, as in vanilla. */
const KEY_SPAN = 2 ** 22;

export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * KEY_SPAN + chunkZ;
}

export function chunkFromKey(key: number): [chunkX: number, chunkZ: number] {
  const chunkX = Math.round(key / KEY_SPAN) | 0;
  return [chunkX, (key - chunkX * KEY_SPAN) | 0];
}

/**
 * Holds the loaded chunks. To bound memory, an unchanged one is dropped and generated again, and a changed
 * one is compressed.
 */
export class Chunks {
  private readonly terrain: Terrain;
  private readonly loaded = new Map<number, Chunk>();
  private readonly packed = new Map<number, string>();
  private readonly changedSincePacked = new Set<Chunk>();
  private readonly packedSinceSaved = new Map<number, string>();
  /** By the low four bits of each coordinate. It is several times as quick to ask as `loaded`. */
  private readonly recent: (Chunk | null)[] = new Array(256).fill(null);

  constructor(terrain: Terrain, saved: Record<string, string>) {
    this.terrain = terrain;
    for (const [name, data] of Object.entries(saved)) {
      const [chunkX, chunkZ] = name.split(",").map(Number);
      this.packed.set(chunkKey(chunkX, chunkZ), data);
    }
  }

  /** Returns a chunk, loading or generating it first if need be. */
  at(chunkX: number, chunkZ: number): Chunk {
    const slot = ((chunkX & 15) << 4) | (chunkZ & 15);
    const recent = this.recent[slot];
    if (recent !== null && recent.x === chunkX && recent.z === chunkZ) return recent;
    const chunk = this.loaded.get(chunkKey(chunkX, chunkZ)) ?? this.load(chunkX, chunkZ);
    this.recent[slot] = chunk;
    return chunk;
  }

  /** As the terrain gave them, whatever has happened there since. */
  fixturesIn(chunkX: number, chunkZ: number): Fixtures {
    const chunk = this.at(chunkX, chunkZ);
    chunk.fixtures ??= this.terrain.generate(chunkX, chunkZ).fixtures ?? NO_FIXTURES;
    return chunk.fixtures;
  }

  setState(chunk: Chunk, index: number, state: number): void {
    if (chunk.pristine) chunk.blocks = chunk.blocks.slice();
    chunk.blocks[index] = state;
    chunk.pristine = false;
    chunk.packet = null;
    this.changedSincePacked.add(chunk);
  }

  /** Frees the chunks that have been out of view for longest. */
  evict(inView: ReadonlySet<number>): void {
    for (const key of inView) {
      const chunk = this.loaded.get(key);
      if (chunk && this.loaded.delete(key)) this.loaded.set(key, chunk);
    }
    for (const [key, chunk] of this.loaded) {
      if (this.loaded.size <= inView.size + SPARE_CHUNKS) break;
      if (this.changedSincePacked.has(chunk)) this.pack(chunk);
      this.loaded.delete(key);
    }
    this.recent.fill(null);
  }

  /** The chunks changed since the last call. */
  takeChanges(): Record<string, string> {
    for (const chunk of this.changedSincePacked) this.pack(chunk);
    const changes = named(this.packedSinceSaved);
    this.packedSinceSaved.clear();
    return changes;
  }

  /** Every chunk that differs from the terrain. `takeChanges` still returns what it would have. */
  allChanged(): Record<string, string> {
    for (const chunk of this.changedSincePacked) this.pack(chunk);
    return named(this.packed);
  }

  private load(x: number, z: number): Chunk {
    const data = this.packed.get(chunkKey(x, z));
    const {
      blocks,
      biomes,
      fixtures = data === undefined ? NO_FIXTURES : undefined,
    } = data === undefined
      ? this.terrain.generate(x, z)
      : recentColumn(`${x},${z} ${data}`, () => unpack(data));
    const chunk = { x, z, blocks, biomes, fixtures, pristine: true, packet: null, ticking: null };
    this.loaded.set(chunkKey(x, z), chunk);
    return chunk;
  }

  private pack(chunk: Chunk): void {
    const blocks = new Uint8Array(chunk.blocks.buffer, chunk.blocks.byteOffset, BLOCK_BYTES);
    const key = chunkKey(chunk.x, chunk.z);
    const data = deflateRawSync(Buffer.concat([blocks, chunk.biomes]), { level: 3 }).toString("base64");
    this.packed.set(key, data);
    this.changedSincePacked.delete(chunk);
    this.packedSinceSaved.set(key, data);
  }
}

function named(byKey: Map<number, string>): Record<string, string> {
  return Object.fromEntries([...byKey].map(([key, data]) => [chunkFromKey(key).join(), data]));
}

function unpack(data: string): Column {
  const bytes = new Uint8Array(inflateRawSync(Buffer.from(data, "base64")));
  return { blocks: new Uint16Array(bytes.buffer, 0, BLOCK_BYTES / 2), biomes: bytes.slice(BLOCK_BYTES) };
}
