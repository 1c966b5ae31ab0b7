import type { Outcome, ReflexName } from "../../wire/bot.ts";
import type { WorldSettings } from "../../wire/world.ts";
import { openArena } from "../harness.ts";

/** Strolls in a wide square and gathers wood, until the sun is up. */
const NIGHT_SHIFT = `
  for (let leg = 0; bot.time.day === 0; leg++) {
    const angle = (leg * Math.PI) / 2;
    await exploreUntil(bot, new Vec3(Math.cos(angle), 0, Math.sin(angle)), 10);
    if (scan(bot, "#logs", 12).length > 0) await mineBlock(bot, "#logs", 2).catch(() => {});
    await bot.waitForTicks(300);
  }`;

export async function spendNight(settings: Partial<WorldSettings>, reflexes: ReflexName[]): Promise<Outcome> {
  const outdoors = {
    terrain: "overworld",
    spawn_mobs: true,
    daylight_cycle: true,
    view_distance: 3,
  } as const;
  await using arena = await openArena({ ...outdoors, ...settings }, { reflexes });
  await arena.command("time set 13000");
  await arena.give({ stone_sword: 1, bread: 16 });
  return await arena.run(NIGHT_SHIFT, { timeout: 900 });
}
