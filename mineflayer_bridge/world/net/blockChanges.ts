import type { Vec3 } from "vec3";
import { chunkKey } from "../blocks/chunks.ts";
import type { Level } from "../level.ts";
import { encode } from "./packets.ts";

/** Tells clients of a tick's changed blocks, with one packet for each section. */
export function sendBlockChanges(level: Level, changed: readonly Vec3[]): void {
  for (const positions of Map.groupBy(changed, ({ x, y, z }) => `${x >> 4},${y >> 4},${z >> 4}`).values()) {
    const [location] = positions;
    const chunkCoordinates = { x: location.x >> 4, y: location.y >> 4, z: location.z >> 4 };
    const records = new Set(
      positions.map(
        ({ x, y, z }) => (level.blockAt(x, y, z).id << 12) | ((x & 15) << 8) | ((z & 15) << 4) | (y & 15),
      ),
    );
    const frame =
      records.size === 1
        ? encode("block_change", { location, type: level.block(location).id })
        : encode("multi_block_change", { chunkCoordinates, records: [...records] });
    const key = chunkKey(chunkCoordinates.x, chunkCoordinates.z);
    for (const player of level.players) if (player.view.chunks.has(key)) player.connection.sendEncoded(frame);
  }
}
