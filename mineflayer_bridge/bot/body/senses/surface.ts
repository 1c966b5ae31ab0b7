import type { Bot } from "mineflayer";
import { bodyOf } from "../body.ts";
import { type Grid, type Point, SIDES } from "./grid.ts";

/** The level of the land at a place. The foot of a shaft sees the sky, so the ground around has a say. */
export function surfaceLevel(grid: Grid, x: number, z: number): number {
  const here = grid.groundLevel(x, z) ?? grid.minY;
  const around = SIDES.map(([dx, dz]) => grid.groundLevel(x + 2 * dx, z + 2 * dz) ?? here);
  return Math.max(here, around.sort((a, b) => a - b)[1] - 1);
}

/** Remembers a level for each column, for as long as no block changes. Searches ask for each many times. */
export function byColumn(grid: Grid, level: (x: number, z: number) => number): (cell: Point) => number {
  const levels = new Map<number, number>();
  let { revision } = grid;
  return ({ x, z }) => {
    if (revision !== grid.revision) levels.clear();
    revision = grid.revision;
    const key = ((x & 0x7fff) << 15) | (z & 0x7fff);
    if (!levels.has(key)) levels.set(key, level(x, z));
    return levels.get(key) as number;
  };
}

/** How many blocks the bot's feet are below the surface. */
export function depthBelowSurface(bot: Bot): number {
  const { x, y, z } = bot.entity.position.floored();
  return surfaceLevel(bodyOf(bot).grid, x, z) - y;
}

/** Any shallower than this, and the bot is in a pit or a house. */
export function isUnderground(bot: Bot): boolean {
  return depthBelowSurface(bot) >= 8;
}
