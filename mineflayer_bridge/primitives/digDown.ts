import type { Bot } from "mineflayer";
import { bodyOf } from "../bot/body/body.ts";
import { finiteNumber } from "../bot/body/names.ts";
import { travel } from "../bot/body/path/travel.ts";
import { PrimitiveError } from "./failure.ts";

/** The top of the bedrock, counted from the bottom of the world. */
const BEDROCK_LAYERS = 5;

/** Digs down to height `y`, around lava, water and deep drops. Bring a pickaxe with a use for each block. */
export async function digDown(bot: Bot, y: number): Promise<void> {
  const level = Math.floor(finiteNumber(y, "y"));
  const lowest = bodyOf(bot).grid.minY + BEDROCK_LAYERS;
  if (level < Math.min(lowest, bot.entity.position.y - 3)) {
    throw new PrimitiveError(`y = ${level} is in the bedrock. The lowest level to dig to is ${lowest}.`);
  }
  await travel(bot, { heuristic: (cell) => Math.max(0, cell.y - level), isEnd: (cell) => cell.y <= level });
}
