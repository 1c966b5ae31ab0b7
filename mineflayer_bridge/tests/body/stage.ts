/** Scenes in the flat world, whose grass is at y = -61. */
import assert from "node:assert/strict";
import type { Counts, Outcome } from "../../wire/bot.ts";
import { type Arena, openArena, type RunOptions } from "../harness.ts";

export const ROCK = "fill -8 -60 -8 16 -48 8 stone";
/** One block wide and two high, in the rock, with the bot at its closed end. */
export const TUNNEL = [ROCK, "fill 0 -56 0 12 -55 0 air", "tp bot 0.5 -56 0.5"];
export const TREE_TOP = [
  "fill 0 -60 0 0 -54 0 oak_log",
  "fill -1 -53 -1 1 -53 1 oak_leaves[persistent=true]",
  "tp bot 0.5 -52 0.5",
];
/** Five deep, with the bot afloat in the middle. */
export const LAKE = ["fill -9 -60 -9 9 -56 9 stone", "fill -7 -60 -7 7 -56 7 water", "tp bot 0.5 -56 0.5"];
/** The bot is on a single column, twelve blocks up. */
export const PINNACLE = ["fill 0 -60 0 0 -49 0 stone", "tp bot 0.5 -48 0.5"];

export async function stage(
  commands: string[],
  items: Counts = {},
  settings = {},
  options = {},
): Promise<Arena> {
  const arena = await openArena(settings, options);
  await arena.command(...commands);
  await arena.give(items);
  // A player cannot be hurt in its first three seconds, which would hide a fall.
  await arena.run(
    `bot.setControlState("jump", bot.blockAt(bot.entity.position).name === "water"); await bot.waitForTicks(60)`,
  );
  return arena;
}

/** Runs a program that must succeed and do the bot no harm. */
export async function play(arena: Arena, code: string, options: RunOptions = {}) {
  const outcome = await arena.run(code, options);
  assert.equal(
    outcome.error,
    null,
    JSON.stringify([outcome.error, outcome.chat, outcome.observation.position]),
  );
  assert.equal(outcome.observation.health, 20);
  return { ...outcome, items: outcome.evidence.after.inventory, cell: cellOf(outcome) };
}

export async function failure(arena: Arena, code: string): Promise<string> {
  const { error } = await arena.run(code);
  assert.equal(error?.kind, "primitive", JSON.stringify(error));
  return error.message;
}

function cellOf(outcome: Outcome): number[] {
  return outcome.evidence.after.position.map(Math.floor);
}
