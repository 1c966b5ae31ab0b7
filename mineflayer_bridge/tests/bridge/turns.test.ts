import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { LockStep } from "../../server/pace.ts";
import { Turns } from "../../server/turns.ts";

/** A world whose one bot works for so many ticks, and answers each once `answer` resolves. */
function play(turns, ticks, onTick, answer = setImmediate) {
  const done = Promise.withResolvers();
  const pace = new LockStep(onTick, null, turns);
  const bot = {
    state: "working",
    async exchange() {
      await answer();
      return () => {
        if (--ticks > 0) return;
        bot.state = "idle";
        done.resolve();
      };
    },
  };
  pace.add(bot);
  pace.wake();
  return done.promise;
}

test("worlds wait their turn, and the next begins when one's program ends", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const [atOnce, expected] of [
    [1, "aaabbbccc"],
    [3, "abcabcabc"],
  ]) {
    const turns = new Turns(atOnce);
    let order = "";
    await Promise.all([..."abc"].map((name) => play(turns, 3, () => (order += name))));
    assert.equal(order, expected);
  }
});

test("a bot that hangs loses its turn, and goes on later", async () => {
  const turns = new Turns(1);
  const hang = Promise.withResolvers();
  let order = "";
  const stuck = play(
    turns,
    2,
    () => (order += "a"),
    () => hang.promise,
  );
  await play(turns, 3, () => (order += "b"));
  hang.resolve();
  await stuck;
  assert.equal(order, "abbba");
});
