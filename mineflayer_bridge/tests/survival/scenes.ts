import type { Arena } from "../harness.ts";

/** Brings the food bar down to `food`, or just under. */
export async function starve(arena: Arena, food: number): Promise<void> {
  await arena.command("effect give bot hunger 60 100");
  await arena.run(`while (bot.food > ${food}) await bot.waitForTicks(1)`);
  await arena.command("effect clear bot");
}
