import assert from "node:assert/strict";
import { test } from "node:test";
import { podiumY } from "../../world/terrain/end/index.ts";
import { failure, play, stage } from "../body/stage.ts";
import { guarded, survive, WAIT } from "../survival/scenes.ts";

const inEnd = (command: string) => `execute in the_end run ${command}`;
const dragon = (place: string, phase: number) => `summon ender_dragon ${place} {DragonPhase:${phase}}`;
const cloud = (x: number, z: number) => `summon area_effect_cloud ${x.toFixed(1)} -60 ${z.toFixed(1)}`;
const [CIRCLING, BREATHING, HOVERING] = [0, 5, 10];

test("shootArrow hits what is far off or flying, and keeps its arrow when it has no shot", async () => {
  await using arena = await stage(["summon end_crystal 45 -25 0"], {}, {}, { fair: true });
  assert.match(await failure(arena, 'await shootArrow(bot, "end_crystal")'), /no bow or crossbow/);
  await arena.give({ bow: 1, arrow: 32 });
  assert.match(await failure(arena, 'await shootArrow(bot, "zombie")'), /no zombie in sight/);
  assert.match(await failure(arena, "await shootArrow(bot, new Vec3(200, -60, 0))"), /out of range/);
  await arena.command("fill 3 -60 -1 3 -50 1 iron_bars");
  assert.match(
    await failure(arena, 'await shootArrow(bot, "end_crystal")'),
    /behind cover: iron_bars at \(3,/,
  );
  await arena.command("fill 3 -60 -1 3 -50 1 air", dragon("0 -50 20", BREATHING));
  assert.match(await failure(arena, 'await shootArrow(bot, "ender_dragon")'), /perched, so arrows bounce/);
  assert.match(await failure(arena, 'await killMob(bot, "ender_dragon")'), /see shootArrow/);
  const { entities, inventory } = await arena.observe();
  assert.deepEqual([inventory.arrow, Math.round(entities.end_crystal.distance)], [32, 57]);
  await arena.command("kill @e[type=ender_dragon]");
  const far = await play(
    arena,
    'return (await shootArrow(bot, "end_crystal")) || shootArrow(bot, "end_crystal")',
  );
  assert.deepEqual([far.result, far.observation.entities.end_crystal], ["true", undefined]);

  // With no crystals it circles at 40 blocks, at y = 73 or above.
  await arena.command("setblock 0 64 0 end_stone", "tp bot 0.5 65 0.5", dragon("40 85 0", CIRCLING));
  const { result } = await play(
    arena,
    `const hits = [];
    while (hits.length < 5) hits.push(await shootArrow(bot, "ender_dragon"));
    return [hits.filter(Boolean).length, readDragon(bot).health]`,
  );
  const [hits, health] = JSON.parse(result);
  assert.ok(hits >= 3 && health <= 200 - 2 * hits, result);
  await arena.command("tp bot 3 65 0");
  assert.match(await failure(arena, 'await shootArrow(bot, "ender_dragon")'), /is falling/);
});

test("strikeDragon finds each part by itself, and keeps clear of the jaws", async () => {
  await using arena = await stage(["difficulty normal"], { diamond_sword: 1 });
  assert.match(await failure(arena, "await strikeDragon(bot)"), /no ender_dragon in sight/);
  await arena.command(dragon("18 -56 0", HOVERING));
  assert.match(await failure(arena, 'await strikeDragon(bot, "toe")'), /one of head, neck, body, tail, wing/);
  const blows = await play(
    arena,
    'const dealt = []; for (const part of ["head", "head", "neck", "body"]) dealt.push(await strikeDragon(bot, part)); return dealt',
  );
  assert.deepEqual(JSON.parse(blows.result), [7, 7, 2.75, 2.75]);
  await arena.command("kill @e[type=ender_dragon]", dragon("0 -20 0", CIRCLING));
  assert.match(await failure(arena, "await strikeDragon(bot)"), /is flying/);
});

test("strikeDragon waits out a breath, names a cloud that stays, and gives way to a fall", async () => {
  await using arena = await stage(
    ["difficulty normal"],
    { diamond_sword: 1, water_bucket: 1 },
    { view_distance: 3 },
  );
  await arena.command("tp bot 18.5 -60 -15.5", dragon("18.5 -55.3 0.5", BREATHING));
  const waited = await play(
    arena,
    `await bot.waitForTicks(15);
    const phases = new Set();
    bot.on("physicsTick", () => phases.add(readDragon(bot).phase));
    return [await strikeDragon(bot), phases.has("scanning")]`,
  );
  assert.deepEqual(JSON.parse(waited.result), [7, true]);

  await arena.command("kill @e[type=ender_dragon]", "tp bot 0.5 -60 0.5", dragon("18.5 -55.3 0.5", HOVERING));
  const fling = "setTimeout(() => bot.entity.velocity.set(0, 2, -1), 500);";
  const caught = await play(
    arena,
    `${fling} try { await strikeDragon(bot); } catch (error) { await landWithWater(bot); return error.message; }`,
  );
  assert.match(caught.result, /thrown into the air/);

  await arena.command("tp bot 0.5 -60 0.5");
  const { x, z } = JSON.parse((await play(arena, "return readDragon(bot).head")).result);
  await arena.command(...[-2, 2].flatMap((dx) => [-2, 2].map((dz) => cloud(x + dx, z + dz))));
  assert.match(await failure(arena, "await strikeDragon(bot)"), /cloud of its breath lies there/);
});

test("the reflex runs out of the dragon's breath and jaws, and a route goes round", async () => {
  await using arena = await guarded(["difficulty normal", "gamerule naturalRegeneration false"]);
  await arena.command("summon area_effect_cloud 0 -60 0");
  const fled = await survive(arena, WAIT(3));
  assert.deepEqual([fled.reflexes, fled.observation.health], [["Got out of the dragon's breath."], 20]);
  await arena.command("tp bot -8 -60 0");
  const walked = await survive(arena, "await goTo(bot, new Vec3(8, -60, 0))");
  assert.deepEqual([walked.reflexes, walked.observation.health], [[], 20]);
  assert.match(
    await failure(arena, "await goTo(bot, new Vec3(0, -60, 0), 0)"),
    /breath or bite is in the way/,
  );
  await arena.command("tp bot 8 -60 0");
  await arena.command(
    "effect give bot resistance 9 4",
    dragon("30 -57 0", HOVERING),
    "tp @e[type=ender_dragon] 8 -57 6 0 0",
  );
  assert.deepEqual((await survive(arena, WAIT(3))).reflexes, ["Got out of the dragon's jaws."]);
});

test("in the End it reads the boss bar, gets the credit for a bed's blast, and goes home", async () => {
  const y = podiumY(0);
  await using arena = await stage([
    inEnd(`tp bot 3.5 ${y + 1} 0.5`),
    "effect give bot resistance infinite 4",
  ]);
  assert.deepEqual((await arena.observe()).boss_bars, { "Ender Dragon": 1 });
  const wound = async (amount: number) => {
    await arena.command(`damage @e[type=ender_dragon] ${4 * (amount - 1)} explosion`);
    await arena.run(WAIT(1));
  };
  await arena.command("kill @e[type=end_crystal]");
  const { health } = JSON.parse((await play(arena, `${WAIT(1)}; return readDragon(bot)`)).result);
  await wound(health - 2);
  assert.deepEqual((await arena.observe()).boss_bars, { "Ender Dragon": Math.fround(0.01) });
  await arena.command(
    inEnd(`setblock 5 ${y + 1} 0 red_bed[part=head]`),
    inEnd(`tp @e[type=ender_dragon] 5 ${y + 6} 0`),
  );
  const blast = await arena.run(`await bot.activateBlock(bot.blockAt(new Vec3(5, ${y + 1}, 0))); ${WAIT(1)}`);
  assert.deepEqual(blast.evidence.statistics.killed, { ender_dragon: 1 });
  const home = await play(arena, "await waitUntil(bot, () => !readDragon(bot), 60); await enterPortal(bot)");
  assert.deepEqual([home.observation.dimension, home.observation.boss_bars], ["overworld", {}]);
  assert.deepEqual([home.evidence.statistics.killed, home.evidence.crossings[0].by], [{}, "portal"]);
});
