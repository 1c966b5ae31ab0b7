/**
 * Plays one stretch of the road to the dragon with a short program, played fair, in plain iron and with every reflex.
 *
 *     node checks/road.ts blazes|pearls|warped|trip|stronghold FIRST_SEED LAST_SEED [DIFFICULTY]
 *
 * Set VERBOSE=1 to see what the bot and its reflexes said.
 */
import { openArena } from "../tests/harness.ts";
import { nearest, walk } from "../tests/terrain/walk.ts";
import { reflexName } from "../wire/bot.ts";
import { worldSettings } from "../wire/world.ts";
import { createTerrains } from "../world/terrains.ts";

const KIT = {
  ...{ iron_helmet: 1, iron_chestplate: 1, iron_leggings: 1, iron_boots: 1, shield: 1 },
  ...{ iron_sword: 1, iron_pickaxe: 3, bow: 1, arrow: 32, cooked_beef: 32, cobblestone: 128 },
};
const ATTEMPT = "const attempt = (job) => job.catch((error) => console.log(error.message));";
const inNether = (command: string) => `execute in the_nether run ${command}`;
const terrains = (seed: number) => createTerrains(worldSettings.parse({ seed }), () => undefined);

const hunt = (mob: string, item: string, count: number, search: string) => `
  const foe = () => bot.nearestEntity((e) => e.name === "${mob}" && e.position.distanceTo(bot.entity.position) < 32);
  for (let turn = 0; countItems(bot, "${item}") < ${count}; turn++) {
    if (!foe()) { ${search} }
    if (foe()) await attempt(killMob(bot, "${mob}", 40));
    await attempt(collectDrops(bot, 8));
    await bot.waitForTicks(5);
  }`;
const ROAM =
  "await attempt(exploreUntil(bot, new Vec3(Math.cos(turn), 0, Math.sin(turn)), 30, () => foe()));";

const STRETCHES: Record<string, (seed: number) => { commands: string[]; code: string; item?: string }> = {
  blazes(seed) {
    const terrain = terrains(seed).the_nether;
    const [x, , z] = nearest(terrain, "fortress").heart;
    const away = ([east, , south]: number[]) => Math.hypot(east - x, south - z);
    const [spawner] = walk(terrain, "fortress")
      .fixtures.flatMap(({ spawners }) => spawners.map(({ position }: { position: number[] }) => position))
      .sort((a, b) => away(a) - away(b));
    const search = `await attempt(goTo(bot, [${spawner}], 6)); await waitUntil(bot, foe, 20);`;
    return {
      commands: [inNether(`start ${nearest(terrain, "fortress").heart.join(" ")}`)],
      code: hunt("blaze", "blaze_rod", 8, search),
      item: "blaze_rod",
    };
  },
  pearls: () => ({
    commands: ["time set 14000"],
    code: hunt("enderman", "ender_pearl", 6, ROAM),
    item: "ender_pearl",
  }),
  warped: () => ({
    commands: [inNether("start warped_forest")],
    code: hunt("enderman", "ender_pearl", 6, ROAM),
    item: "ender_pearl",
  }),
  trip: (seed) => ({
    commands: [inNether("start 0 0")],
    code: `await goTo(bot, { x: ${Math.round(500 * Math.cos(seed))}, z: ${Math.round(500 * Math.sin(seed))} }, 4);`,
  }),
  stronghold: (seed) => ({
    commands: [`start ${nearest(terrains(seed).overworld, "stronghold").heart.join(" ")}`],
    code: `await goTo(bot, await followCave(bot, "end_portal_frame", { seconds: 850 }), 3);`,
  }),
};

const [stretch, first, last, level = "easy"] = process.argv.slice(2);
const { difficulty } = worldSettings.parse({ difficulty: level });
const rows = [];
for (let seed = Number(first); seed <= Number(last); seed++) {
  const { commands, code, item = "" } = STRETCHES[stretch](seed);
  const settings = { seed, terrain: "overworld", spawn_mobs: true, view_distance: 3, difficulty } as const;
  await using arena = await openArena({ ...settings, keep_inventory: true }, { name: "scout" });
  await arena.leave();
  await arena.command(...commands);
  const bot = await arena.join("bot", { fair: true, reflexes: [...reflexName.options] });
  await arena.give(KIT, "bot");
  const outcome = await bot.run(`${ATTEMPT} await equipBestArmor(bot); ${code}`, { timeout: 900 });
  const { error, game_seconds, evidence, observation } = outcome;
  if (process.env.VERBOSE) console.log([...outcome.chat, "", ...outcome.reflexes].join("\n"));
  rows.push({
    seed,
    seconds: Math.round(game_seconds),
    got: observation.inventory[item] ?? 0,
    meals: KIT.cooked_beef - (observation.inventory.cooked_beef ?? 0),
    deaths: evidence.deaths,
    error: error?.message.slice(0, 150) ?? "",
  });
  console.log(JSON.stringify(rows.at(-1)));
}
const done = rows.filter(({ error }) => !error).length;
console.log(`${done} of ${rows.length} finished, and ${rows.filter(({ deaths }) => deaths).length} died.`);
