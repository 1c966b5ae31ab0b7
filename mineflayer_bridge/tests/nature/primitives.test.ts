import assert from "node:assert/strict";
import { test } from "node:test";
import { openArena } from "../harness.ts";

async function succeeds(arena, code, options = {}) {
  const outcome = await arena.run(code, options);
  assert.equal(outcome.error?.message, undefined);
  return outcome;
}

async function failsWith(arena, code, message) {
  const { error } = await arena.run(code);
  assert.match(error?.message ?? "it succeeded", message);
  assert.equal(error.kind, "primitive");
}

test("a bucket is filled from a pond behind tall grass, and emptied", async () => {
  await using arena = await openArena();
  await failsWith(arena, "await fillBucket(bot)", /needs an empty bucket/);
  await arena.give({ bucket: 2 });
  await failsWith(arena, "await fillBucket(bot)", /no still water within 32/);
  await failsWith(arena, "await fillBucket(bot, 'milk')", /"water" or "lava"/);
  await arena.command("fill 8 -60 -4 16 -60 4 grass", "fill 11 -61 -1 13 -61 1 water");
  const filled = await succeeds(arena, "await fillBucket(bot, 'water')");
  assert.deepEqual(filled.observation.inventory, { bucket: 1, water_bucket: 1 });
  await failsWith(arena, "await emptyBucket(bot, 'water', new Vec3(0, -62, 0))", /it holds dirt/);
  const { chat, observation } = await succeeds(
    arena,
    "await emptyBucket(bot, 'water', new Vec3(-9, -60, 3)); bot.chat(bot.blockAt(new Vec3(-9, -60, 3)).name)",
  );
  assert.deepEqual([chat.at(-1), observation.inventory.bucket], ["water", 2]);
});

test("lava is fetched and poured without a burn", async () => {
  await using arena = await openArena();
  await arena.give({ bucket: 1 });
  await arena.command("fill 8 -61 -1 10 -61 1 lava");
  const { observation } = await succeeds(
    arena,
    "await fillBucket(bot, 'lava'); await emptyBucket(bot, 'lava'); await bot.waitForTicks(150)",
  );
  assert.deepEqual([observation.inventory, observation.health], [{ bucket: 1 }, 20]);
});

test("obsidian is made from a lava lake in a sealed cave, and mined", async () => {
  await using arena = await openArena();
  await failsWith(arena, "await makeObsidian(bot)", /needs a water_bucket/);
  await arena.give({ water_bucket: 1, diamond_pickaxe: 1, cobblestone: 16 });
  await failsWith(arena, "await makeObsidian(bot)", /no still lava/);
  await arena.command(
    "fill 6 -60 -7 20 -52 7 stone",
    "fill 10 -57 -3 16 -55 3 air",
    "fill 10 -59 -3 16 -58 3 lava",
  );
  const { observation } = await succeeds(
    arena,
    "await makeObsidian(bot, 4); await mineBlock(bot, 'obsidian', 2)",
  );
  const { water_bucket, obsidian } = observation.inventory;
  assert.deepEqual([water_bucket, obsidian, observation.health], [1, 2, 20]);
});

test("lava that lies under rock is uncovered", async () => {
  await using arena = await openArena();
  await arena.give({ bucket: 1, water_bucket: 1, iron_pickaxe: 1 });
  await arena.command("fill 6 -61 -4 14 -58 4 stone", "fill 10 -61 -1 11 -61 1 lava");
  const { observation } = await succeeds(arena, "await fillBucket(bot, 'lava'); await makeObsidian(bot, 2)");
  const { lava_bucket, water_bucket } = observation.inventory;
  assert.deepEqual([lava_bucket, water_bucket, observation.health], [1, 1, 20]);
  assert.ok(observation.blocks.obsidian.count >= 2);
});

test("wheat is tilled for, planted, fed and harvested", async () => {
  await using arena = await openArena();
  await failsWith(arena, "await till(bot)", /no hoe/);
  await failsWith(arena, "await plant(bot, 'wheat_seeds', 3)", /needs 3 more/);
  await failsWith(arena, "await plant(bot, 'wheat')", /cannot be planted/);
  await arena.give({ wooden_hoe: 1, wheat_seeds: 4, bone_meal: 12 });
  await failsWith(arena, "await plant(bot, 'wheat_seeds')", /no free farmland/);
  await arena.command("setblock 15 -61 0 water", "fill 9 -60 -6 14 -60 6 grass");
  const { chat } = await succeeds(arena, "await till(bot, 4); await plant(bot, 'wheat_seeds', 4)");
  assert.deepEqual(chat, ["Tilled 4 blocks.", "Planted 4 wheat_seeds."]);
  await failsWith(arena, "await harvest(bot, 'wheat')", /4 more are growing.*none is ripe/);
  const fed = await succeeds(arena, "await fertilize(bot, 'wheat', 2); await harvest(bot, 'wheat', 2)");
  assert.equal(fed.observation.inventory.wheat, 2);
  await arena.command("gamerule randomTickSpeed 1000");
  const waited = await succeeds(arena, "await harvest(bot, 'wheat', 2, 60)");
  assert.equal(waited.observation.inventory.wheat, 4);
});

test("saplings and sugar cane are planted on their own soil", async () => {
  await using arena = await openArena();
  await arena.give({ birch_sapling: 2, sugar_cane: 1, bamboo: 1 });
  await arena.command("setblock 6 -61 0 water");
  const { observation } = await succeeds(
    arena,
    "await plant(bot, '#saplings', 2); await plant(bot, 'sugar_cane'); await plant(bot, 'bamboo')",
  );
  assert.deepEqual([observation.inventory, observation.blocks.birch_sapling.count], [{}, 2]);
});

test("the bot sleeps in a carried bed, and says why when it cannot", async () => {
  await using arena = await openArena({ daylight_cycle: true });
  await failsWith(arena, "await sleep(bot)", /only at night, which begins in \d+ seconds/);
  await arena.command("time set 14000");
  await failsWith(arena, "await bot.waitForTicks(20); await sleep(bot)", /no bed/);
  await arena.give({ white_bed: 1 });
  const { observation } = await succeeds(arena, "await sleep(bot)");
  assert.ok(observation.time_of_day < 100);
  await arena.command("time set 14000", "fill -5 -59 -5 5 -59 5 stone", "tp bot 9 -60 9");
  await failsWith(arena, "await bot.waitForTicks(20); await sleep(bot)", /obstructed/);
});
