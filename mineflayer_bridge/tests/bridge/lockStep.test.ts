import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { openArena } from "../harness.ts";

const BOTS = Number(process.env.LOCK_STEP_BOTS ?? 2);

/** Wanders at random, digs, and keeps a checksum of every packet and the moment when it came. */
const WANDER = `
  let sum = 0;
  bot._client.on("raw", (bytes) => { for (const byte of bytes) sum = (sum * 31 + byte + Date.now() % 997) % 1e9; });
  const { x, y, z } = bot.entity.position;
  await bot.pathfinder.goto(new GoalNearXZ(x + Math.random() * 12 - 6, z + Math.random() * 12 - 6, 1));
  await bot.dig(bot.blockAt(bot.entity.position.offset(1, -1, 0))).catch(() => {});
  console.log(sum);`;

async function play(thinkingMs) {
  await using arena = await openArena({ seed: 5, daylight_cycle: true });
  const bots = [arena];
  for (let seed = 1; seed < BOTS; seed++) bots.push(await arena.join(`bot${seed}`, { seed }));
  const histories = bots.map(async (bot, index) => {
    const history = [];
    for (let round = 0; round < 3; round++) {
      await setTimeout(thinkingMs(index, round));
      const { wall_seconds, ...outcome } = await bot.run(WANDER);
      assert.equal(outcome.error, null);
      history.push(outcome);
    }
    await bot.standBy();
    return history;
  });
  return [await Promise.all(histories), await arena.save()];
}

test("a run repeats packet for packet, however long each bot thinks", async () => {
  const first = await play(() => 0);
  assert.deepEqual(await play((index, round) => ((index + round) % 2) * 80), first);
});

test("the world stands still while a bot thinks", async () => {
  await using arena = await openArena({ daylight_cycle: true });
  const thinker = await arena.join("thinker");
  const before = (await arena.save()).state;
  const running = arena.run("await bot.waitForTicks(40);");
  await setTimeout(200);
  assert.equal((await arena.save()).state, before);
  await assert.rejects(arena.run(""), /already running a program/);
  await thinker.leave();
  assert.equal((await running).error, null);
});

test("closing a world ends a program under way", async () => {
  const arena = await openArena();
  const running = assert.rejects(arena.run("await new Promise(() => {});", { timeout: 1e6 }), /closed/);
  await setTimeout(100);
  await arena.close();
  await running;
});
