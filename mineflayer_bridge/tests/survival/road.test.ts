/** What a body must get right on the way to the dragon. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { reflexName } from "../../wire/bot.ts";
import { failure, LAKE, play, ROCK, stage } from "../body/stage.ts";
import { guarded, survive, WAIT, wound } from "./scenes.ts";

const NORMAL = "difficulty normal";
const FAIR = { fair: true, reflexes: reflexName.options };
const IRON = {
  iron_helmet: 1,
  iron_chestplate: 1,
  iron_leggings: 1,
  iron_boots: 1,
  iron_sword: 1,
  shield: 1,
};
/** A blaze put here is out of reach, behind a moat. */
const MOAT = ["fill -5 -63 4 5 -61 14 lava", "fill -1 -61 9 1 -61 10 stone"];
const BLAZES = [-1, 0, 1].map((x) => `summon blaze ${x} -60 9`);

test("in iron and with a shield, the bot stands up to a pack of blazes", async () => {
  await using arena = await stage([NORMAL], IRON, {}, FAIR);
  await play(arena, "await equipBestArmor(bot)");
  await arena.command(...[-4, -2, 0, 2, 4].map((x) => `summon blaze ${x} -60 6`));
  const { reflexes, evidence } = await survive(arena, WAIT(10));
  assert.doesNotMatch(reflexes.join(), /Ran from/);
  assert.ok(evidence.statistics.killed.blaze >= 3, reflexes.join());
});

test("hurt and under fire, the bot walls itself in before it eats, and comes out healed", async () => {
  await using arena = await guarded([NORMAL, ...MOAT], { shield: 1, cobblestone: 32 });
  await wound(arena, 7);
  await arena.give({ cooked_beef: 8 });
  await arena.command(...BLAZES);
  const { result, reflexes } = await survive(
    arena,
    `let blocks;
    bot.on("health", () => { if (countItems(bot, "cooked_beef") < 8) blocks ??= countItems(bot, "cobblestone"); });
    ${WAIT(2)};
    return [blocks < 28, bot.health >= 19];`,
  );
  assert.deepEqual(JSON.parse(String(result)), [true, true], reflexes.join());
});

test("a bot with a shield strikes a ghast's fireballs back, so that none bursts beside it", async () => {
  await using arena = await stage([NORMAL, "fill -40 -50 -40 40 -50 40 bedrock"], { shield: 1 }, {}, FAIR);
  await arena.command("summon ghast 0 -59 24");
  const { reflexes, evidence } = await play(arena, WAIT(15));
  assert.match(reflexes.join(), /Fended off fireballs/);
  assert.equal(evidence.statistics.used.shield, undefined);
});

test("mineBlock gives up a block that one breath does not dig, and says so", async () => {
  const scene = [...LAKE, "fill -9 -61 -9 9 -56 9 bedrock replace stone", "fill -9 -61 -9 9 -61 9 bedrock"];
  await using arena = await guarded([...scene, "setblock 0 -60 0 obsidian"], { diamond_pickaxe: 1 });
  assert.match(await failure(arena, `await mineBlock(bot, "obsidian")`), /one breath under water/);
});

test("making room spares a stock of blocks, and what took a journey to get", async () => {
  const kit = {
    cobblestone: 128,
    granite: 5,
    oak_sapling: 3,
    blaze_rod: 1,
    ender_eye: 1,
    leather: 9,
    oak_log: 64 * 29,
  };
  await using arena = await stage([], kit);
  const { items } = await play(arena, "await freeInventory(bot, 2)");
  assert.deepEqual([items.cobblestone, items.granite, items.oak_sapling], [128, undefined, undefined]);
  const kept = `await freeInventory(bot, 3, ["oak_log", "cobblestone", "leather"])`;
  assert.match(await failure(arena, kept), /Cannot free 3 slots/);
});

test("equipBestArmor leaves golden boots on in the Nether", async () => {
  const boots = "item replace entity bot armor.feet with golden_boots";
  await using arena = await stage(["execute in the_nether run tp bot 0.5 128 0.5", boots], { iron_boots: 1 });
  const feet = async () => (await play(arena, "await equipBestArmor(bot)")).observation.equipment.feet;
  assert.equal(await feet(), "golden_boots");
  await arena.command("execute in overworld run tp bot 0.5 -60 0.5");
  assert.equal(await feet(), "iron_boots");
});

test("played fair, killMob looks around for a mob that is not where it was last seen", async () => {
  const walls = ["fill 26 -60 1 26 -56 20 stone", "fill 26 -60 6 31 -56 6 stone"];
  const scene = [...walls, "summon cow 30 -60 -3 {NoAI:1b}"];
  await using arena = await stage(scene, { iron_sword: 1 }, {}, FAIR);
  // The world runs only while this one does too, so the cow is moved at set times.
  const herder = await arena.join("herder");
  async function herd() {
    for (const z of [4.5, 4.5, 7.5]) {
      await herder.run(WAIT(1.5));
      await arena.command(`tp @e[type=cow] 27.5 -60 ${z}`);
    }
    await herder.standBy();
  }
  const [{ evidence }] = await Promise.all([play(arena, `await killMob(bot, "cow")`), herd()]);
  assert.equal(evidence.statistics.killed.cow, 1);
  assert.ok(evidence.after.position[2] > 6);
});

test("a monster that is stuck beside a cliff does not hold a program up", async () => {
  const inNether = (command: string) => `execute in the_nether run ${command}`;
  const ground = ["fill -12 149 -6 -1 149 6 netherrack", "fill 0 149 -1 12 149 1 netherrack"];
  const scene = [NORMAL, ...[...ground, "tp bot -3.5 150 0.5"].map(inNether)];
  await using arena = await guarded(scene, { iron_sword: 1 });
  await arena.command(inNether("summon hoglin 5.5 150 0.5 {NoAI:1b}"));
  const { reflexes, game_seconds } = await survive(arena, `${WAIT(1)}; await goTo(bot, [11, 150, 0], 0)`);
  assert.match(reflexes.join(), /Killed a hoglin/);
  assert.ok(game_seconds < 30);
});

test("played fair, followCave goes down a spiral stair", async () => {
  const ring = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ];
  const stair = ring.map(([x, z], step) => `fill ${x} ${-51 - step} ${z} ${x} ${-49 - step} ${z} air`);
  const rooms = [
    "fill -2 -51 -2 2 -49 2 air",
    "fill 2 -58 -1 6 -57 -1 air",
    "setblock 6 -58 -1 end_portal_frame",
  ];
  await using arena = await stage([ROCK, ...stair, ...rooms, "tp bot 2.5 -51 0.5"], { dirt: 16 }, {}, FAIR);
  const { result } = await play(arena, `return (await followCave(bot, "end_portal_frame"))?.x`);
  assert.equal(Number(result), 6);
});

test("smeltItem says when its furnace has been destroyed", async () => {
  await using arena = await stage(["setblock 2 -60 0 furnace"], { raw_iron: 2, coal: 1 });
  const vandal = await arena.join("vandal");
  const smash = async () => {
    await vandal.run(WAIT(2));
    await arena.command("setblock 2 -60 0 air destroy");
    await vandal.standBy();
  };
  const [message] = await Promise.all([
    failure(arena, `await smeltItem(bot, "raw_iron", "coal", 2)`),
    smash(),
  ]);
  assert.match(message, /furnace at \(2, -60, 0\) was destroyed/);
});

test("cornered by a creeper, the bot takes the blast on its shield", async () => {
  const cell = ["fill -1 -61 -1 2 -58 1 bedrock", "fill 0 -60 0 1 -59 0 air", "tp bot 0.5 -60 0.5"];
  await using arena = await guarded([NORMAL, ...cell], { shield: 1 });
  await arena.command("summon creeper 1.5 -60 0.5");
  const { evidence } = await play(arena, WAIT(3));
  assert.equal(evidence.statistics.used.shield, 1);
});

test("followCave comes back for a turning that has been unloaded", async () => {
  const passages = ["fill 0 -60 0 90 -59 0 air", "fill 2 -60 1 2 -59 8 air", "fill 3 -60 8 8 -59 8 air"];
  const scene = ["fill -2 -60 -2 92 -56 10 stone", ...passages, "setblock 8 -60 8 end_portal_frame"];
  await using arena = await stage([...scene, "tp bot 0.5 -60 0.5"], {}, {}, FAIR);
  const { result, evidence } = await play(arena, `return (await followCave(bot, "end_portal_frame"))?.x`);
  assert.equal(Number(result), 8);
  assert.ok(evidence.distance > 150);
});
