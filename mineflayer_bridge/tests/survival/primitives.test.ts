import assert from "node:assert/strict";
import { test } from "node:test";
import { failure, LAKE, PINNACLE, play, stage, TREE_TOP, TUNNEL } from "../body/stage.ts";
import { starve } from "./scenes.ts";

test("eat takes the best food, or the one named, and says why it cannot", async () => {
  await using arena = await stage([], { bread: 1, cooked_beef: 1, spider_eye: 1, stick: 1 });
  assert.match(await failure(arena, `await eat(bot, "bread")`), /food bar is full/);
  await starve(arena, 6);
  assert.match(await failure(arena, `await eat(bot, "stick")`), /stick is not food/);
  assert.match(await failure(arena, `await eat(bot, "apple")`), /none in the inventory/);
  assert.deepEqual((await play(arena, "await eat(bot)")).evidence.eaten, { cooked_beef: 1 });
  assert.deepEqual((await play(arena, `await eat(bot, "bread")`)).evidence.eaten, { bread: 1 });
  await starve(arena, 15);
  assert.match(await failure(arena, "await eat(bot)"), /no safe food/);
});

test("armour is swapped for better with a full inventory", async () => {
  await using arena = await stage([], { leather_helmet: 1 });
  assert.match(await failure(arena, `await equipItem(bot, "shield")`), /none in the inventory/);
  await play(arena, `await equipItem(bot, "leather_helmet")`);
  await arena.give({
    dirt: 31 * 64,
    iron_helmet: 1,
    golden_boots: 1,
    diamond_boots: 1,
    shield: 1,
    stone_axe: 1,
  });
  const { evidence } = await play(arena, `await equipBestArmor(bot); await equipItem(bot, "stone_axe")`);
  assert.deepEqual(Object.values(evidence.after.equipment).sort(), [
    "diamond_boots",
    "iron_helmet",
    "shield",
    "stone_axe",
  ]);
  assert.equal(evidence.after.inventory.leather_helmet, 1);
});

const BEDROCK_FLOOR = ["fill -12 -61 -12 12 -61 12 bedrock"];
const SAND = ["fill -9 -60 -9 9 -55 9 sand", "tp bot 0.5 -54 0.5"];
const SHELTERS: [string, string[], Record<string, number>, number][] = [
  ["by digging in with bare hands", [], {}, 1],
  ["for nine by digging in", [], {}, 3],
  [
    "from carried blocks, among flowers",
    [...BEDROCK_FLOOR, "setblock 1 -60 0 torch"],
    { cobblestone: 10 },
    1,
  ],
  ["for sixteen from carried blocks", BEDROCK_FLOOR, { oak_planks: 49 }, 4],
  [
    "in an open tunnel",
    [...TUNNEL, "fill 0 -56 0 16 -55 0 air", "tp bot 5.5 -56 0.5"],
    { stone_pickaxe: 1 },
    1,
  ],
  ["on a tree top", TREE_TOP, { dirt: 16 }, 1],
  ["on a pinnacle", PINNACLE, { dirt: 16 }, 1],
  ["in sand", SAND, { dirt: 1 }, 1],
];
for (const [how, scene, items, size] of SHELTERS) {
  test(`buildShelter encloses the bot ${how}`, async () => {
    await using arena = await stage(scene, items);
    assert.equal((await play(arena, "")).evidence.sheltered, false);
    assert.equal((await play(arena, `await buildShelter(bot, ${size})`)).evidence.sheltered, true);
    const again = await play(arena, `await buildShelter(bot, ${size})`);
    assert.deepEqual(again.evidence.block_changes, []);
  });
}

test("buildShelter says what it lacks", async () => {
  await using arena = await stage(BEDROCK_FLOOR, { dirt: 3 });
  assert.match(await failure(arena, "await buildShelter(bot)"), /needs 7 more dirt/);
  assert.match(await failure(arena, "await buildShelter(bot, 9)"), /size must be from 1 to 4/);
  await arena.command("fill -12 -60 -12 12 -56 12 water", LAKE[2]);
  assert.match(await failure(arena, "await buildShelter(bot)"), /no dry ground/);
});

test("a shelter takes in a player who stands by, and gifts are counted as that player picks them up", async () => {
  await using arena = await stage([], { cobblestone: 64, bread: 70 });
  const friend = await arena.join("friend");
  await friend.standBy();
  await arena.command("tp friend 9.3 -60 6.8");
  assert.match(await failure(arena, `await giveItem(bot, "nobody", "bread")`), /Online: friend/);
  assert.match(await failure(arena, `await giveItem(bot, "friend", "bread", 71)`), /has 70/);
  const gift = await play(arena, `await giveItem(bot, "friend", "bread", 67)`);
  assert.deepEqual(gift.evidence.gifts, [{ player: "friend", item: "bread", count: 67 }]);
  assert.equal((await friend.observe()).inventory.bread, 67);

  await arena.give({ dirt: 34 * 64 }, "friend");
  assert.match(await failure(arena, `await giveItem(bot, "friend", "cobblestone", 5)`), /picked up 0 of 5/);
  assert.equal((await arena.observe()).inventory.cobblestone, 64);

  await play(arena, "await buildShelter(bot, 3)");
  await arena.standBy();
  assert.equal((await friend.run("")).evidence.sheltered, true);
});
