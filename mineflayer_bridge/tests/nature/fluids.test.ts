import assert from "node:assert/strict";
import { test } from "node:test";
import { at, openGarden } from "./garden.ts";

test("water spreads seven blocks, one every five ticks, and drains when its source goes", () => {
  const { put, wait, count, level } = openGarden();
  put(at(0, 0, 0), "water");
  wait(10);
  assert.equal(count("water"), 13);
  wait(100);
  assert.equal(count("water"), 113);
  assert.equal(level.block(at(7, 0, 0)).properties.level, 7);
  put(at(0, 0, 0), "air");
  wait(200);
  assert.equal(count("water"), 0);
});

test("lava spreads three blocks, one every thirty ticks", () => {
  const { put, wait, count } = openGarden();
  put(at(0, 0, 0), "lava");
  wait(59);
  assert.equal(count("lava"), 5);
  wait(200);
  assert.equal(count("lava"), 25);
});

test("water runs only toward a drop within reach", () => {
  const { put, wait, name, count } = openGarden();
  put(at(3, -1, 0), "air");
  put(at(0, 0, 0), "water");
  wait(100);
  assert.deepEqual([name(at(3, -1, 0)), count("water")], ["water", 5]);
});

test("two water sources make a third between them, and lava does not", () => {
  for (const [fluid, expected] of [
    ["water", 0],
    ["lava", 2],
  ]) {
    const { put, wait, level } = openGarden();
    for (const x of [0, 1, 2]) put(at(x, -1, 0), x === 1 ? "air" : fluid);
    wait(100);
    assert.equal(level.block(at(1, -1, 0)).properties.level, expected);
  }
});

test("water and lava make obsidian, cobblestone or stone", () => {
  const { put, wait, name } = openGarden();
  put(at(-8, -1, -8), "lava");
  put(at(-9, 0, -8), "water");
  for (let x = 4; x <= 9; x++) put(at(x, -1, 8), "air");
  put(at(5, -2, 8), "air");
  put(at(4, -1, 8), "water");
  put(at(7, -1, 8), "lava");
  put(at(8, -1, -8), "water");
  put(at(8, 1, -8), "lava");
  wait(70);
  assert.deepEqual([at(-8, -1, -8), at(6, -1, 8), at(8, -1, -8)].map(name), [
    "obsidian",
    "cobblestone",
    "stone",
  ]);
});

test("water washes a torch away, and a door holds it back", () => {
  const { put, wait, name, dropped } = openGarden();
  put(at(1, 0, 0), "torch");
  put(at(-1, 0, 0), "oak_door");
  put(at(0, 0, 0), "water");
  wait(20);
  assert.deepEqual([name(at(1, 0, 0)), name(at(-1, 0, 0)), dropped()], ["water", "oak_door", ["torch"]]);
});

test("a flow and a fall that are saved midway finish after a restore", () => {
  const first = openGarden();
  first.put(at(0, 0, 0), "water");
  first.put(at(12, 15, 12), "sand");
  first.wait(12);
  const { wait, count, name } = openGarden(first.save());
  wait(100);
  assert.deepEqual([count("water"), name(at(12, 0, 12))], [113, "sand"]);
});

test("a column of gravel comes down whole, and sand breaks on a torch", () => {
  const { put, wait, name, count, dropped } = openGarden();
  for (const up of [3, 4, 5, 6]) put(at(0, up, 0), up === 3 ? "stone" : "gravel");
  wait(10);
  assert.equal(name(at(0, 4, 0)), "gravel");
  put(at(0, 3, 0), "air");
  put(at(5, 0, 5), "torch");
  put(at(5, 4, 5), "sand");
  wait(60);
  assert.deepEqual(
    [0, 1, 2, 3].map((up) => name(at(0, up, 0))),
    ["gravel", "gravel", "gravel", "air"],
  );
  assert.deepEqual([count("sand"), dropped()], [0, ["sand"]]);
});
