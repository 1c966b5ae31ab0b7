import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { reflexName } from "../../wire/bot.ts";
import { LAKE } from "../body/stage.ts";
import { joinBot, sharedBridge } from "../harness.ts";
import { guarded, survive, WAIT } from "./scenes.ts";

const NIGHT = "time set midnight";
const SWORD = { stone_sword: 1 };
const BLOCK = "bot.blockAt(new Vec3(0, -60, 2))";

const PROGRAMS: Record<string, [scene: string[], items: Record<string, number>, code: string, has: object]> =
  {
    "a walk": [[], {}, `await goTo(bot, new Vec3(40, -60, 0), 0)`, {}],
    mining: [["fill 0 -60 2 0 -58 2 oak_log"], {}, `await mineBlock(bot, "oak_log", 3)`, { oak_log: 3 }],
    "Mineflayer's own dig": [
      ["setblock 0 -60 2 iron_block"],
      { wooden_pickaxe: 1 },
      `await equipItem(bot, "wooden_pickaxe"); await bot.dig(${BLOCK});
     if (bot.heldItem.name !== "wooden_pickaxe" || ${BLOCK}.name !== "air") throw new Error("disturbed")`,
      {},
    ],
    smelting: [
      [],
      { furnace: 1, raw_iron: 2, coal: 1 },
      `await smeltItem(bot, "raw_iron", "coal", 2)`,
      { iron_ingot: 2 },
    ],
    "a furnace that the program holds open": [
      ["setblock 0 -60 2 furnace"],
      { raw_iron: 1, coal: 1 },
      `const furnace = await bot.openFurnace(${BLOCK});
     await furnace.putFuel(mcData.itemsByName.coal.id, null, 1);
     await furnace.putInput(mcData.itemsByName.raw_iron.id, null, 1);
     ${WAIT(12)}; await furnace.takeOutput(); furnace.close()`,
      { iron_ingot: 1 },
    ],
    "a chest that the program holds open": [
      ["setblock 0 -60 2 chest"],
      { coal: 30 },
      `const chest = await bot.openContainer(${BLOCK});
     for (let i = 0; i < 20; i++) {
       await chest.deposit(mcData.itemsByName.coal.id, null, 1);
       await new Promise((resolve) => setTimeout(resolve, 400));
     }
     chest.close()`,
      { coal: 10 },
    ],
  };

for (const [name, [scene, items, code, has]] of Object.entries(PROGRAMS)) {
  test(`a fight interrupts ${name}, which then goes on`, async () => {
    await using arena = await guarded([NIGHT, ...scene], { ...items, dirt: 9 * 64, ...SWORD });
    await arena.command("summon zombie 12 -60 0");
    const { reflexes, observation } = await survive(arena, code);
    assert.match(reflexes.join(), /Killed a zombie/);
    assert.partialDeepStrictEqual(observation.inventory, has);
  });
}

test("a program that can only drown is ended with the reason", async () => {
  await using arena = await guarded([...LAKE, "setblock 0 -61 0 obsidian"]);
  const dive = `await goTo(bot, new Vec3(0, -60, 0), 0); await bot.dig(bot.blockAt(new Vec3(0, -61, 0)))`;
  const { error, observation } = await arena.run(dive, { timeout: 600 });
  assert.match(error?.message ?? "", /keeps running out of air/);
  assert.equal(observation.health, 20);
});

test("the same fight goes the same way twice", async () => {
  async function skirmish() {
    await using arena = await guarded([NIGHT], SWORD);
    await arena.command("summon zombie 9 -60 0", "summon skeleton -7 -60 3", "summon spider 0 -60 12");
    const { reflexes, evidence, game_seconds } = await survive(arena, WAIT(15));
    return { reflexes, evidence, game_seconds };
  }
  assert.deepEqual(await skirmish(), await skirmish());
});

test("in real time, reflexes work while no program runs", async () => {
  const bridge = await sharedBridge();
  const settings = { seed: 0, terrain: "flat", spawn_mobs: false, view_distance: 2 };
  const { id } = await bridge.post<{ id: string }>("/worlds", { settings, live: true });
  await using _world = { [Symbol.asyncDispose]: () => bridge.post<void>(`/worlds/${id}/close`) };
  const arena = await joinBot(bridge, id, { reflexes: reflexName.options });
  for (const text of ["tp bot 0.5 -60 0.5", "fill 0 -60 0 0 -59 0 gravel"])
    await bridge.post(`/worlds/${id}/command`, { text });
  const hasMoved = async () => (await arena.observe()).position[0] > 1.3;
  for (let tries = 0; tries < 300 && !(await hasMoved()); tries++) await setTimeout(100);
  assert.ok(await hasMoved());
  assert.match((await arena.run(WAIT(1))).reflexes.join(), /Got out of gravel/);
});
