import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Vec3 } from "vec3";
import { joinPages } from "../../world/pages.ts";
import { Random } from "../../world/random.ts";
import { Client, flatWorld, GROUND, run } from "./client.ts";

function busyWorld() {
  const world = flatWorld();
  const client = new Client(world);
  const commands = [
    "give alex iron_pickaxe{Damage:7}",
    "give alex oak_log 4",
    "xp add alex 30",
    "effect give alex haste",
    "gamerule keepInventory true",
    `setblock 2 ${GROUND} 0 furnace`,
    `item replace block 2 ${GROUND} 0 container.0 with raw_iron 3`,
    `item replace block 2 ${GROUND} 0 container.1 with coal`,
    `fill 9 ${GROUND - 1} 9 10 ${GROUND - 1} 10 air destroy`,
    `setblock -9 ${GROUND} -9 water`,
  ];
  for (const command of commands) world.command(command);
  run(world, 7);
  return { world, client };
}

test("a restored world saves the same state again", () => {
  const saved = busyWorld().world.save();
  const again = flatWorld({}, saved).save();
  assert.deepEqual(JSON.parse(again.state), JSON.parse(saved.state));
  assert.deepEqual(again.chunks, {});
});

test("a restored world carries on: the furnace, the drops and the player", () => {
  const world = flatWorld({}, busyWorld().world.save());
  const client = new Client(world);
  run(world, 593);
  assert.deepEqual(world.level.blockEntities.at(new Vec3(2, GROUND, 0)).slots[2], {
    item: "iron_ingot",
    count: 3,
  });
  assert.equal(world.level.blockAt(9, GROUND - 1, 9).name, "air");
  assert.equal(
    world.level.entities.all().reduce((sum, { stack }) => sum + (stack?.count ?? 0), 0),
    4,
  );
  assert.deepEqual([client.player.held().damage, client.player.experience.total], [7, 30]);
  assert.ok(world.level.rules.keepInventory);
});

test("items on the cursor or in a grid survive a save, and so does an absent player", () => {
  const { world, client } = busyWorld();
  client.click(37);
  client.click(1, 1);
  const restored = flatWorld({}, flatWorld({}, world.save()).save());
  assert.equal(new Client(restored).count("oak_log"), 4);
});

test("a save holds only the chunks changed since the last, even once they have left memory", () => {
  const world = flatWorld();
  const client = new Client(world);
  world.command(`setblock -1 ${GROUND} -17 gold_block`);
  for (let hop = 1; hop <= 10; hop++) client.teleport(hop * 100, GROUND, 0);
  assert.deepEqual(Object.keys(world.save().chunks), ["-1,-2"]);
  assert.deepEqual(world.save().chunks, {});
  assert.equal(world.level.blockAt(-1, GROUND, -17).name, "gold_block");
});

test("entities out of view are saved once, and come back once", () => {
  const world = flatWorld({ spawn_mobs: false });
  const client = new Client(world);
  const cows = (other) => other.level.entities.all().filter(({ type }) => type === "cow").length;
  const parts = {};
  const save = (source) => {
    const { state, chunks } = source.save();
    return { changed: Object.keys(chunks), whole: { state, chunks: { ...Object.assign(parts, chunks) } } };
  };
  world.command(`summon cow 3 ${GROUND} 3`);
  client.teleport(500, GROUND, 0);
  run(world, 2);
  assert.deepEqual(save(world).changed, ["entities 0,0"]);
  const { changed, whole } = save(world);
  assert.deepEqual([changed, JSON.parse(whole.state).dimensions.overworld.entities], [[], []]);

  const restored = flatWorld({ spawn_mobs: false }, whole);
  assert.equal(cows(restored), 1);
  new Client(restored).teleport(0, GROUND, 0);
  run(restored, 2);
  assert.equal(cows(flatWorld({}, save(restored).whole)), 1);
  restored.command("kill @e[type=cow]");
  run(restored, 30);
  assert.equal(cows(flatWorld({}, save(restored).whole)), 0);
});

const fixture = (format) =>
  JSON.parse(readFileSync(new URL(`formats/${format}.json`, import.meta.url), "utf8"));
const typesIn = ({ entities }) => entities.all().map(({ type }) => type);

test("a save of format 1 opens with its entities", () => {
  const saved = fixture(2);
  const world = flatWorld({}, { ...saved, state: JSON.stringify({ ...JSON.parse(saved.state), format: 1 }) });
  assert.deepEqual(typesIn(world.level), ["cow", "pig"]);
});

test("a saved world keeps its terrain generator", () => {
  const world = flatWorld({ generator: 2 }, flatWorld({ generator: 1 }).save());
  assert.equal(world.level.settings.generator, 1);
  assert.equal(JSON.parse(world.save().state).generator, 1);
});

for (const [format, dimension] of [
  [2, "overworld"],
  [3, "the_nether"],
]) {
  test(`a save of format ${format} opens whole, and so does the next one made from it`, () => {
    const saved = fixture(format);
    const next = flatWorld({}, saved).save();
    for (const each of [saved, { state: next.state, chunks: { ...saved.chunks, ...next.chunks } }]) {
      const world = flatWorld({}, each);
      const { overworld, the_nether } = world.server.dimensions;
      assert.deepEqual(typesIn(overworld), ["cow", "pig"]);
      assert.deepEqual(typesIn(the_nether), format === 3 ? ["sheep"] : []);
      assert.equal(the_nether.blockAt(2, 128, 0).name, format === 3 ? "gold_block" : "air");
      assert.equal(the_nether.blockAt(2, 127, 0).name, "bedrock");
      assert.deepEqual(overworld.blockEntities.at(new Vec3(2, GROUND, 0)).slots[0], {
        item: "diamond",
        count: 3,
      });
      assert.equal(world.server.dayTime, 5003);
      const { player } = new Client(world);
      assert.deepEqual([player.level.dimension.id, player.held().damage], [dimension, 7]);
      run(world, 5);
      assert.equal(overworld.blockAt(-8, GROUND, -9).name, format === 2 ? "water" : "air");
    }
  });
}

test("a changed setting wins over the save", () => {
  const world = flatWorld({ difficulty: "hard" }, busyWorld().world.save());
  assert.equal(world.level.difficulty, "hard");
});

test("a save of another format, generator or seed is refused", () => {
  const saved = flatWorld().save();
  const altered = (change) => ({
    ...saved,
    state: JSON.stringify({ ...JSON.parse(saved.state), ...change }),
  });
  assert.throws(() => flatWorld({}, altered({ format: 99 })), /format 99/);
  assert.throws(() => flatWorld({}, altered({ generator: 99 })), /generator 99/);
  assert.throws(() => flatWorld({ seed: 2 }, saved), /seed 1, not flat seed 2/);
});

/** Lays each save over the earlier ones, as a checkpoint does. */
function checkpointOf(world) {
  const parts = {};
  return (fields = {}) => {
    const { state, chunks } = world.save(fields);
    return { changed: Object.keys(chunks), whole: { state, chunks: { ...Object.assign(parts, chunks) } } };
  };
}

test("of a long list, only the pages that changed are saved again", () => {
  const save = checkpointOf(flatWorld());
  const list = Array.from({ length: 600 }, (_, index) => [index, { at: [index] }]);
  const read = ({ whole }) => JSON.parse(joinPages(whole).state).placed;
  const first = save({ placed: [["alex", list]] });
  assert.deepEqual([first.changed.length, read(first)], [3, [["alex", list]]]);
  assert.ok(!first.whole.state.includes('"at"'));

  list.push([600, {}]);
  const longer = save({ placed: [["alex", list]] });
  assert.deepEqual([longer.changed, read(longer)], [["page placed.0.1 2"], [["alex", list]]]);
  for (const length of [300, 3, 601]) {
    const other = save({ placed: [["alex", list.slice(0, length)]] });
    assert.deepEqual(read(other), [["alex", list.slice(0, length)]]);
    assert.equal(flatWorld({}, other.whole).level.blockAt(0, GROUND, 0).name, "air");
  }
});

test("saves laid over each other hold every entity as it is, wherever it is and whatever changed it", () => {
  const world = flatWorld({ spawn_mobs: false });
  const client = new Client(world);
  const save = checkpointOf(world);
  const random = new Random(7);
  const spot = () => `${random.below(5) * 70} ${GROUND} ${random.below(9)}`;
  const deeds = [
    () => world.command(`summon cow ${spot()}`),
    () => world.level.dropItem(new Vec3(random.below(5) * 70, GROUND, 20), { item: "stone", count: 1 }),
    () => world.command(`tp alex ${spot()}`),
    () => world.command(`tp alex ${spot()}`),
    () => world.command(`tp @e[type=cow,limit=1,sort=random] ${spot()}`),
    () => world.level.entities.get(first.id)?.hurt({ type: "generic", amount: 0.1 }),
    () => world.command("summon pig 0 0 0") && world.command("kill @e[type=pig]"),
  ];
  world.command(`summon cow 3 ${GROUND} 3`);
  const first = world.level.entities.all().find(({ type }) => type === "cow");
  // Not `entities.all()`, which would make the next save look at them all.
  const summary = ({ level: { entities } }) =>
    [...entities.dormantToSave(), ...entities.activeToSave()]
      .map(({ id, age, health, position }) => [id, age, health, position.floored()])
      .sort(([one], [other]) => one - other);
  for (let step = 0; step < 60; step++) {
    deeds[random.below(deeds.length)]();
    run(world, 1 + random.below(60));
    assert.deepEqual(summary(flatWorld({ spawn_mobs: false }, save().whole)), summary(world));
  }
  assert.ok(client.player.isAlive && world.level.entities.dormantToSave().length > 5);
});

test("every save holds each player whole, however many statistics they have", () => {
  const world = flatWorld();
  const { player } = new Client(world);
  const statistics = Array.from({ length: 300 }, (_, index) => [`used ${index}`, 1]);
  const saved = player.save();
  player.save = () => ({ ...saved, statistics });
  world.save();
  assert.deepEqual(JSON.parse(world.save().state).players[0][1].statistics, statistics);
});
