import assert from "node:assert/strict";
import { test } from "node:test";
import { failure, play, stage } from "../body/stage.ts";

test("a pearl takes the bot over a wall and onto a tower, and none is thrown in vain", async () => {
  const scene = ["fill 8 -60 -9 8 -52 9 stone", "fill 24 -60 18 28 -55 22 stone", "tp bot 0.5 -60 0.5"];
  await using arena = await stage(scene, { ender_pearl: 3 });
  const over = await arena.run("await throwPearl(bot, [24, -60, 0])");
  const [x, , z] = over.observation.position;
  assert.ok(Math.hypot(x - 24.5, z - 0.5) < 3, JSON.stringify([over.error, x, z]));
  assert.ok(over.observation.health >= 15 && over.observation.health < 18);
  const up = await arena.run("await throwPearl(bot, [26, -55, 20])");
  assert.deepEqual([up.error, up.observation.position[1]], [null, -54]);
  assert.match(await failure(arena, "await throwPearl(bot, [26, -20, 20])"), /No throw from here reaches/);
  await arena.command("fill 2 -61 8 18 -61 30 lava");
  assert.match(await failure(arena, "await throwPearl(bot, [10, -61, 20])"), /nearest safe landing/);
  assert.equal((await arena.observe()).inventory.ender_pearl, 1);
});

test("water breaks a step off a tower and a fall from the sky, and is taken back", async () => {
  const tower = ["fill 0 -60 0 0 -21 0 stone", "tp bot 0.5 -20 0.5"];
  await using arena = await stage([...tower, "setblock -3 -60 0 oak_leaves[persistent=true]"], {
    water_bucket: 1,
  });
  assert.match(await failure(arena, "await landWithWater(bot)"), /not falling/);
  assert.match(await failure(arena, "await landWithWater(bot, [-3, -59, 0])"), /would soak up/);
  assert.match(await failure(arena, "await landWithWater(bot, [30, -60, 0])"), /blocks out/);
  const stepped = await play(arena, "await landWithWater(bot, [4, -60, 2])");
  assert.deepEqual([stepped.cell, stepped.items], [[4, -60, 2], { water_bucket: 1 }]);
  for (const height of [-53, 10, 100]) {
    await arena.command(`tp bot 9.9 ${height} 9.1`);
    const fell = await play(arena, "await bot.waitForTicks(2); await landWithWater(bot)");
    assert.deepEqual([fell.cell[1], fell.items], [-60, { water_bucket: 1 }]);
  }
});

test("a landing begun by a listener pauses the running primitive, which then goes on", async () => {
  const kit = { water_bucket: 1, golden_apple: 1, diamond_sword: 1 };
  await using arena = await stage(["fill -20 -60 -20 -4 -60 20 stone"], kit);
  const flights = [
    ["2, 2, 1", "await goTo(bot, [12, -60, 0], 0)"],
    // Low and fast, onto higher ground.
    ["-0.62, 1.13, 0.92", "await bot.waitForTicks(60)"],
    [
      "0, 2, 0",
      'for (let i = 0; i < 80; i++) { await equipItem(bot, "diamond_sword"); await bot.waitForTicks(1); }',
    ],
    ["0, 1.5, 1", 'await eat(bot, "golden_apple")'],
  ];
  for (const [velocity, job] of flights) {
    await arena.command("tp bot 0.5 -60 0.5");
    const { items, chat, cell } = await play(
      arena,
      `bot.on("physicsTick", () => { if (bot.entity.velocity.y < -0.7) landWithWater(bot); });
      setTimeout(() => bot.entity.velocity.set(${velocity}), 200);
      ${job}`,
    );
    assert.deepEqual([items.water_bucket, chat.filter((line) => /^Landed/.test(line)).length], [1, 1], job);
    if (job.includes("goTo")) assert.deepEqual(cell, [12, -60, 0]);
    if (job.includes("eat")) assert.equal(items.golden_apple, undefined);
  }
});
