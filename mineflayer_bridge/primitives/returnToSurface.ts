import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf } from "../bot/body/body.ts";
import { travel } from "../bot/body/path/travel.ts";
import { surfaceLevel } from "../bot/body/senses/surface.ts";

/** Climbs, digs and builds its way up to the open air. */
export async function returnToSurface(bot: Bot): Promise<void> {
  const { grid } = bodyOf(bot);
  const levels = new Map<string, number>();
  let revision = grid.revision;
  const depth = ({ x, y, z }: Vec3) => {
    if (revision !== grid.revision) levels.clear();
    revision = grid.revision;
    const level = levels.get(`${x},${z}`) ?? surfaceLevel(grid, x, z);
    levels.set(`${x},${z}`, level);
    return Math.max(0, level - y);
  };
  await travel(bot, { heuristic: depth, isEnd: (cell) => depth(cell) === 0 });
}
