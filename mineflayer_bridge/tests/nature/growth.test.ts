import assert from "node:assert/strict";
import { test } from "node:test";
import { at, openGarden } from "./garden.ts";

const MINUTE = 1200;
const DAY = 24_000;

test("lone wheat on moist farmland ages at vanilla's rate, and not in the dark", () => {
  const { put, grow, level } = openGarden();
  const plots = Array.from({ length: 100 }, (_, plot) => [
    (plot % 10) * 3 - 15,
    Math.floor(plot / 10) * 3 - 15,
  ]);
  for (const [x, z] of plots) {
    put(at(x + 1, -1, z + 1), "water");
    put(at(x, -1, z), "farmland", { moisture: 7 });
    put(at(x, 0, z), "wheat");
  }
  put(at(-1, -3, -1), "farmland");
  put(at(-1, -2, -1), "wheat");
  grow(DAY);
  // 3 of a section's 4,096 blocks a tick, and a chance of 1 in 7 for a crop with no farmland around it.
  const expected = (DAY * 3) / 4096 / 7;
  const mean = plots.reduce((sum, [x, z]) => sum + level.block(at(x, 0, z)).properties.age, 0) / plots.length;
  assert.ok(Math.abs(mean - expected) < 0.45, `mean age ${mean}, expected ${expected}`);
  assert.equal(level.block(at(-1, -2, -1)).properties.age, 0);
});

test("farmland is wetted by water, and reverts when dry and bare or covered", () => {
  const { put, grow, name, level } = openGarden();
  put(at(0, -1, 0), "water");
  for (const x of [3, 4, 5]) put(at(x, -1, 0), "farmland");
  put(at(3, 0, 0), "stone");
  assert.equal(name(at(3, -1, 0)), "dirt");
  grow(10 * MINUTE);
  assert.equal(level.block(at(4, -1, 0)).properties.moisture, 7);
  assert.notEqual(name(at(5, -1, 0)), "farmland");
});

test("a stem bears one fruit at a time", () => {
  const { put, grow, count, command } = openGarden();
  put(at(2, -1, 2), "water");
  put(at(0, -1, 0), "farmland");
  put(at(0, 0, 0), "melon_stem", { age: 7 });
  grow(3 * DAY);
  assert.deepEqual([count("melon"), count("attached_melon_stem")], [1, 1]);
  command("fill -1 -60 -1 1 -60 1 air replace melon");
  assert.equal(count("melon_stem"), 1);
});

test("cane and cactus stop at three blocks, bamboo goes on, and a cut stalk falls", () => {
  const { put, grow, count, dropped } = openGarden();
  put(at(1, -1, 0), "water");
  put(at(0, 0, 0), "sugar_cane");
  put(at(5, -1, 5), "sand");
  put(at(5, 0, 5), "cactus");
  put(at(-5, 0, 5), "bamboo_sapling");
  grow(8 * DAY);
  assert.deepEqual(["sugar_cane", "cactus", "bamboo"].map(count), [3, 3, 14]);
  put(at(0, 0, 0), "air");
  assert.deepEqual([count("sugar_cane"), dropped()], [0, ["sugar_cane", "sugar_cane"]]);
});

test("saplings need room, dark oaks need four, and only the leaves of a felled tree wither", () => {
  const { put, grow, name, count, command } = openGarden();
  put(at(-10, 0, -10), "birch_sapling");
  put(at(-10, 0, 10), "spruce_sapling");
  put(at(-10, 3, 10), "glass");
  put(at(10, 0, -10), "dark_oak_sapling");
  for (const part of [0, 1, 2, 3]) put(at(8 + (part & 1), 0, 8 + (part >> 1)), "dark_oak_sapling");
  grow(6 * DAY);
  assert.deepEqual([at(-10, 0, -10), at(-10, 0, 10), at(10, 0, -10), at(9, 0, 9)].map(name), [
    "birch_log",
    "spruce_sapling",
    "dark_oak_sapling",
    "dark_oak_log",
  ]);
  const crown = count("dark_oak_leaves");
  assert.ok(crown > 50 && count("birch_leaves") > 40);
  put(at(-12, 0, -10), "oak_leaves", { persistent: true });
  command("fill -10 -60 -10 -10 -50 -10 air replace birch_log");
  command("fill 8 -60 8 8 -50 8 air replace dark_oak_log");
  grow(DAY);
  assert.deepEqual(["birch_leaves", "oak_leaves"].map(count), [0, 1]);
  assert.ok(count("dark_oak_leaves") > crown - 5);
});

test("grass creeps over bare dirt, and dies under a block", () => {
  const { put, grow, name } = openGarden();
  put(at(0, -1, 0), "dirt");
  put(at(4, 0, 4), "stone");
  grow(DAY);
  assert.deepEqual([name(at(0, -1, 0)), name(at(4, -1, 4))], ["grass_block", "dirt"]);
});

test("plants, torches and snow pop off, and a tall plant drops once", () => {
  const { put, count, dropped } = openGarden();
  put(at(0, 0, 0), "poppy");
  put(at(3, 0, 0), "snow");
  put(at(6, 0, 0), "peony");
  put(at(6, 1, 0), "peony", { half: "upper" });
  put(at(9, 2, 0), "stone");
  put(at(10, 2, 0), "wall_torch", { facing: "east" });
  for (const place of [at(0, -1, 0), at(3, -1, 0), at(6, -1, 0), at(9, 2, 0)]) put(place, "air");
  assert.deepEqual(["poppy", "snow", "peony", "wall_torch"].map(count), [0, 0, 0, 0]);
  assert.deepEqual(dropped(), ["poppy", "peony", "torch"]);
});

test("fences join up", () => {
  const { put, level } = openGarden();
  put(at(0, 0, 0), "oak_fence");
  put(at(1, 0, 0), "birch_fence");
  const [first, second] = [0, 1].map((x) => level.block(at(x, 0, 0)).properties);
  assert.deepEqual([first.east, first.west, second.west], [true, false, true]);
});

test("fire burns wool down, spares stone and goes out", () => {
  const { put, wait, count, command } = openGarden();
  command("fill 0 -60 0 2 -58 2 white_wool");
  command("fill 0 -57 0 2 -57 2 fire");
  put(at(9, 0, 9), "stone");
  put(at(9, 1, 9), "fire");
  wait(3 * MINUTE);
  assert.ok(count("white_wool") < 9);
  assert.deepEqual(["stone", "fire"].map(count), [1, 0]);
});
