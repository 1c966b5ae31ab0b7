import assert from "node:assert/strict";
import { test } from "node:test";
import { reflexName } from "../../wire/bot.ts";
import { spendNight } from "./night.ts";

test("with a stone sword and bread, a bot works through a night in the open", async () => {
  const { error, reflexes, evidence, game_seconds } = await spendNight({ seed: 1 }, reflexName.options);
  assert.equal(error, null, reflexes.join(" "));
  assert.match(reflexes.join(" "), /Killed a/);
  assert.ok(game_seconds > 540 && evidence.distance > 300);
});
