/** Minecraft protocol code that both the world and the bot use. */
import minecraftData from "minecraft-data";
import { EMBEDDED_VERSION, NO_BYTES } from "./pipe.ts";

/** Splits the first length-prefixed packet off a byte stream. Returns null until all of it has arrived. */
export function nextPacket(unread: Buffer): { body: Buffer; rest: Buffer } | null {
  let length = 0;
  for (let used = 1; used <= unread.length; used++) {
    const byte = unread[used - 1];
    length |= (byte & 127) << (7 * (used - 1));
    if (byte > 127 && used === 3) throw new Error("packet length wider than 21 bits");
    if (byte > 127) continue;
    if (unread.length < used + length) return null;
    const end = used + length;
    return { body: unread.subarray(used, end), rest: end < unread.length ? unread.subarray(end) : NO_BYTES };
  }
  return null;
}

/** Returns a packet as it goes on the wire, after its length. */
export function withLength(body: Buffer): Buffer {
  const { length } = body;
  const start = Math.ceil((32 - Math.clz32(length | 1)) / 7);
  const frame = Buffer.allocUnsafe(start + length);
  frame.set(body, writeVarInt(frame, 0, length));
  return frame;
}

/**
 * minecraft-data describes a chunk's light as lists of numbers, which are read and written one at a time. The
 * same bytes described as buffers are copied whole. To be called before the protocol is compiled.
 */
export function treatLightAsBuffers(): void {
  const fields: { name: string; type: unknown }[] =
    minecraftData(EMBEDDED_VERSION).protocol.play.toClient.types.packet_map_chunk[1];
  for (const field of fields.filter(({ name }) => name === "skyLight" || name === "blockLight")) {
    field.type = ["array", { countType: "varint", type: ["buffer", { countType: "varint" }] }];
  }
}

/** Returns the offset after the number. */
export function writeVarInt(target: Buffer, start: number, value: number): number {
  let offset = start;
  let rest = value;
  for (; rest > 127; rest >>>= 7) target[offset++] = (rest & 127) | 128;
  target[offset] = rest;
  return offset + 1;
}
