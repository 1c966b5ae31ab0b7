import type { Bot } from "mineflayer";
import { bodyOf } from "../body.ts";
import { type Grid, SIDES } from "./grid.ts";

/** The level of the land at a place. The foot of a shaft sees the sky, so the ground around has a say. */
export function surfaceLevel(grid: Grid, x: number, z: number): number {
  const here = grid.groundLevel(x, z) ?? grid.minY;
  const around = SIDES.map(([dx, dz]) => grid.groundLevel(x + 2 * dx, z + 2 * dz) ?? here);
  return Math.max(here, around.sort((a, b) => a - b)[1] - 1);
}

/** How many blocks the bot's feet are below the surface. */
export function depthBelowSurface(bot: Bot): number {
  const { x, y, z } = bot.entity.position.floored();
  return surfaceLevel(bodyOf(bot).grid, x, z) - y;
}
