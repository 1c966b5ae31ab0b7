import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf } from "../bot/body/body.ts";
import { travel } from "../bot/body/path/travel.ts";
import { byColumn, surfaceLevel } from "../bot/body/senses/surface.ts";

/** Climbs, digs and builds its way up to the open air. */
export async function returnToSurface(bot: Bot): Promise<void> {
  const { grid } = bodyOf(bot);
  const surface = byColumn(grid, (x, z) => surfaceLevel(grid, x, z));
  const depth = (cell: Vec3) => Math.max(0, surface(cell) - cell.y);
  await travel(bot, { heuristic: depth, isEnd: (cell) => depth(cell) === 0 });
}
