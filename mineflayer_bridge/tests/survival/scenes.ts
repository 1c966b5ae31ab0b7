import assert from "node:assert/strict";
import { type Counts, reflexName } from "../../wire/bot.ts";
import { stage } from "../body/stage.ts";
import type { Arena, RunOptions } from "../harness.ts";

export const WAIT = (seconds: number) => `await bot.waitForTicks(${seconds * 20})`;

/** A bot with every reflex. */
export function guarded(commands: string[], items: Counts = {}): Promise<Arena> {
  return stage(commands, items, {}, { reflexes: reflexName.options });
}

export async function survive(arena: Arena, code: string, options: RunOptions = {}) {
  const outcome = await arena.run(code, options);
  assert.equal(outcome.error, null, JSON.stringify([outcome.error, outcome.reflexes]));
  return outcome;
}

async function afflict(arena: Arena, effect: string, as: string): Promise<void> {
  await arena.command(`effect give bot ${effect}`);
  await arena.run(`while (${as}) await bot.waitForTicks(1)`);
  await arena.command("effect clear bot");
}

/** Brings the food bar down to `food`, or just under. */
export function starve(arena: Arena, food: number): Promise<void> {
  return afflict(arena, "hunger 60 100", `bot.food > ${food}`);
}

export function wound(arena: Arena, health: number): Promise<void> {
  return afflict(arena, "poison 60 0", `bot.health > ${health}`);
}
