import assert from "node:assert/strict";
import { test } from "node:test";
import { Vec3 } from "vec3";
import { PHASES } from "../../gamedata/dragon.ts";
import { Arrow } from "../../world/mobs/arrow.ts";
import { explode } from "../../world/mobs/explosion.ts";
import { podiumY } from "../../world/terrain/end/index.ts";
import { Client, flatWorld, GROUND, run } from "../world/client.ts";
import { Field } from "./field.ts";

const inEnd = (command: string) => `execute in the_end run ${command}`;
const PODIUM = podiumY(1);

/** A dragon over the flat world, facing north: its head is 6.5 blocks that way. */
function summon(field: Field, x: number, y: number, z: number, phase = "hovering") {
  field.world.command(`summon ender_dragon ${x}.0 ${y} ${z}.0 {DragonPhase:${PHASES.indexOf(phase)}}`);
  const dragon = field.all("ender_dragon").at(-1);
  dragon.teleport(dragon.position, 0);
  return dragon;
}

function shoot(field: Field, from: Vec3, at: Vec3): Arrow {
  const arrow = new Arrow(field.player.level, "arrow", from);
  arrow.launch(field.player, at.minus(from), 3, 0);
  field.run(5);
  return arrow;
}

/** The player on a block of their own in the End, where nothing can hurt them. */
function inArena(x = 30, y = PODIUM + 4) {
  const field = new Field();
  field.world.command(inEnd(`setblock ${x} ${y - 1} 8 obsidian`));
  field.world.command(inEnd(`tp alex ${x} ${y} 8`));
  field.world.command("effect give alex resistance infinite 4");
  field.alex.settle();
  field.run(2);
  return Object.assign(field, contentsOf(field.world));
}

function contentsOf(world) {
  const end = world.server.dimensions.the_end;
  const named = (type: string) => end.entities.all().filter((entity) => entity.type === type);
  return { end, named, dragon: named("ender_dragon")[0] };
}

/** The player, logged in again to a restored world. */
function resume(saved): Client {
  const copy = flatWorld({ daylight_cycle: false, difficulty: "normal" }, saved);
  const tick = copy.tick;
  // Logging in takes no time after a snapshot.
  copy.tick = () => tick(true);
  const client = new Client(copy);
  copy.tick = tick;
  return client;
}

test("only the head takes a whole blow, parts have the next ids, and only players and blasts do harm", () => {
  const field = new Field();
  const dragon = summon(field, 0, GROUND + 4, 4);
  field.alex.hold("diamond_sword");
  const blow = (id: number) => {
    const { health } = dragon;
    field.run(15);
    field.attack({ id });
    return health - dragon.health;
  };
  assert.deepEqual(
    [1, 2, 3, 0].map((part) => blow(dragon.id + part)),
    [7, 2.75, 2.75, 2.75],
  );
  assert.equal(blow(dragon.id + 6), 0, "the tip of the tail is out of reach");
  const spawned = field.alex.received("spawn_entity").map(({ entityId }) => entityId);
  assert.deepEqual(spawned, [dragon.id]);
  assert.throws(() => field.world.command("damage @e[type=ender_dragon] 5 lava"), /invulnerable/);
  const { health, head } = dragon;
  explode({ level: dragon.level, position: head.position, box: () => head.box() }, 2, {
    breaksBlocks: false,
  });
  assert.equal(health - dragon.health, 28);
});

test("arrows hurt it in the air and bounce off it on its perch, which 50 damage drives it from", () => {
  const field = new Field();
  const dragon = summon(field, 0, GROUND + 20, 0);
  const aim = () => shoot(field, dragon.position.offset(0, -3, 0), dragon.position);
  assert.ok(aim().removed);
  assert.equal(dragon.health, 197.5);
  dragon.enter("breathing");
  field.run(11);
  assert.ok(!aim().removed);
  assert.deepEqual([dragon.health, field.all("area_effect_cloud").length], [197.5, 1]);
  dragon.hurt({ type: "player_attack", amount: 47, attacker: field.player }, "head");
  assert.equal(dragon.state.phase, "breathing");
  field.run(11);
  dragon.hurt({ type: "player_attack", amount: 1, attacker: field.player }, "head");
  assert.deepEqual([dragon.state.phase, field.all("area_effect_cloud").length], ["taking_off", 0]);
});

test("its wings' pushes add up until a blow throws the player, and it breaks all but the End's own blocks", () => {
  const field = new Field();
  field.world.command(`fill 4 ${GROUND + 1} 0 4 ${GROUND + 2} 0 end_stone`);
  field.world.command(`fill 5 ${GROUND + 1} 0 5 ${GROUND + 2} 0 stone`);
  const dragon = summon(field, 5, GROUND + 1, 0);
  field.run(20);
  const blocks = [4, 5].map((x) => field.world.level.blockAt(x, GROUND + 1, 0).name);
  assert.deepEqual(
    [...blocks, field.items("cobblestone"), dragon.state.isSlowed],
    ["end_stone", "air", 0, true],
  );
  assert.deepEqual([field.player.health, field.alex.received("entity_velocity")], [20, []]);
  dragon.teleport(new Vec3(0.5, GROUND + 1, 7));
  const [{ velocity }] = field.alex.received("entity_velocity");
  assert.equal(field.player.health, 10);
  assert.ok(velocity.y / 8000 > 1.5 && velocity.x < 0, JSON.stringify(velocity));
});

test("a fireball leaves a cloud that waits a second, hurts through armour, grows, and fills a bottle", () => {
  const field = new Field();
  field.world.command("item replace entity alex armor.chest with diamond_chestplate");
  const dragon = summon(field, 0, GROUND + 12, 50, "circling");
  field.world.command(`tp @e[type=ender_dragon] 0 ${GROUND + 12} 30`);
  dragon.strafe(field.player);
  field.runUntil(() => field.all("dragon_fireball").length > 0, 400);
  assert.equal(dragon.state.phase, "circling");
  dragon.enter("hovering");
  field.runUntil(() => field.all("area_effect_cloud").length > 0, 100);
  const [cloud] = field.all("area_effect_cloud");
  assert.deepEqual([cloud.position, cloud.radius], [field.player.position, 3]);
  assert.equal(
    field.runUntil(() => field.player.health < 20, 30),
    20,
  );
  assert.deepEqual([field.player.health, field.runUntil(() => field.player.health < 14, 30)], [14, 20]);
  field.alex.hold("glass_bottle");
  field.alex.useItem();
  field.run(1);
  assert.ok(field.player.advancements.has("end/dragon_breath") && cloud.radius > 2.6 && cloud.radius < 2.7);
});

test("the first to come finds a dragon and ten crystals, all shown and running beyond the view distance", () => {
  const { alex, dragon, named, end, world } = inArena(100, 60);
  const packets = alex.receive();
  const shown = packets.filter(({ packet }) => packet === "spawn_entity").map(({ entityId }) => entityId);
  assert.deepEqual(
    shown,
    [...named("end_crystal"), dragon].map(({ id }) => id),
  );
  assert.equal(shown.length, 11);
  const [bar] = packets.filter(({ packet }) => packet === "boss_bar");
  assert.deepEqual([bar.health, bar.color, bar.flags], [1, 0, 6]);
  assert.match(bar.title, /ender_dragon/);
  assert.deepEqual([end.blockAt(0, PODIUM + 3, 0).name, end.blockAt(1, PODIUM, 0).name], ["bedrock", "air"]);
  assert.ok(end.isActive(new Vec3(-100, 0, -100)) && dragon.position.x ** 2 + dragon.position.z ** 2 > 0);
  world.command("tp alex 0 -60 0");
  assert.deepEqual(
    alex.received("boss_bar").map(({ action }) => action),
    [1],
  );
  const { age } = dragon;
  run(world, 5);
  assert.equal(dragon.age, age);
});

test("a crystal heals it, and an arrow that bursts that crystal hurts it and makes it strafe", () => {
  const field = inArena();
  const { dragon, named } = field;
  const [crystal] = named("end_crystal").sort((a, b) => b.position.y - a.position.y);
  dragon.teleport(crystal.position.offset(0, 20, 0));
  dragon.enter("hovering");
  field.runUntil(() => dragon.state.crystal === crystal.id, 200);
  dragon.health = 100;
  field.run(100);
  assert.equal(dragon.health, 110);
  dragon.enter("circling");
  dragon.health = 200;
  shoot(field, crystal.position.offset(3, 1, 0), crystal.position.offset(0, 1, 0));
  assert.deepEqual([crystal.removed, dragon.health, dragon.state.phase], [true, 190, "strafing"]);
});

test("left alone it goes through every phase of the fight, and a save and a snapshot go on alike", () => {
  const field = inArena(14);
  const { dragon, world } = field;
  world.command("kill @e[type=end_crystal]");
  const seen = new Set();
  const watchUntil = (phase: string) => field.runUntil(() => seen.add(dragon.state.phase).has(phase), 20_000);
  watchUntil("breathing");
  field.run(20);
  const copies = [world.snapshot(), world.save()].map((saved) => {
    const { world: copy } = resume(saved);
    return { copy, ...contentsOf(copy) };
  });
  field.run(5);
  for (const { copy, dragon: twin } of copies) run(copy, dragon.age - twin.age);
  const clouds = ({ named }) => named("area_effect_cloud").map((cloud) => cloud.save());
  assert.ok(clouds(field).length > 0);
  assert.deepEqual(copies.map(clouds), [clouds(field), clouds(field)]);
  const { age } = dragon;
  watchUntil("taking_off");
  field.run(200);
  for (const { copy, dragon: twin, named } of copies) {
    run(copy, dragon.age - twin.age);
    assert.deepEqual([named("ender_dragon").length, named("end_crystal").length], [1, 0]);
    assert.deepEqual([twin.save(), twin.head.id], [dragon.save(), dragon.head.id]);
  }
  assert.ok(dragon.age - age > 3 * 266, "it breathes four times");
  world.command(inEnd(`setblock 25 ${PODIUM + 9} 25 obsidian`));
  world.command(inEnd(`tp alex 25 ${PODIUM + 10} 25`));
  field.alex.settle();
  watchUntil("charging");
  assert.ok(field.runUntil(() => dragon.state.phase === "circling", 400) > 10);
  assert.deepEqual([...seen].sort(), PHASES.slice(0, 9).sort());
});

test("a save in any phase, or while it dies, goes on as the world itself does", () => {
  for (const phase of [...PHASES, "dead"]) {
    const field = new Field();
    field.world.command("effect give alex resistance infinite 4");
    const dragon = summon(field, phase === "taking_off" ? 6 : 16, GROUND + 6, 0);
    dragon.markPrey(field.player);
    if (phase === "dead") dragon.health = 0;
    else dragon.enter(phase);
    field.run(3);
    assert.equal(dragon.state.phase, phase === "dead" ? "hovering" : phase);
    const { world } = resume(field.world.save());
    const twin = world.level.entities.get(dragon.id);
    field.run(50);
    run(world, dragon.age - twin.age);
    assert.deepEqual(twin.save(), dragon.save(), phase);
  }
});

test("perched, it turns by where a player is from its head, so quickly to one who stands under its neck", () => {
  const field = new Field();
  const dragon = summon(field, 0, GROUND + 5, 5, "scanning");
  field.alex.teleport(2, GROUND, 0);
  // Over 100 degrees off, and 3.2 blocks away.
  assert.ok(Math.abs(dragon.yaw - (100 * 0.7) / 4.2 ** 2) < 0.01, String(dragon.yaw));
});

test("one who dies in the End and comes back finds the fight and their things as they left them", () => {
  const field = inArena();
  const { alex, dragon, world } = field;
  alex.hold("diamond", 3);
  world.command("kill @e[type=end_crystal,limit=4]");
  world.command("kill alex");
  alex.send("client_command", { actionId: "perform_respawn" });
  // As if it had chased them far out of the arena.
  dragon.teleport(new Vec3(-200, 80, 0));
  dragon.health = 80;
  field.run(2);
  const back = resume(world.save());
  run(back.world, 100);
  back.world.command(`setblock 0 ${GROUND} 0 end_portal`);
  back.teleport(0, GROUND, 0);
  const { named, dragon: same } = contentsOf(back.world);
  assert.deepEqual(
    back.received("boss_bar").map(({ action, health }) => [action, health]),
    [[0, Math.fround(0.4)]],
  );
  assert.deepEqual(
    [named("ender_dragon").length, named("end_crystal").length, named("item").map(({ stack }) => stack)],
    [1, 6, [{ item: "diamond", count: 3 }]],
  );
  run(back.world, 150);
  assert.ok(same.position.x > -170, `it flies back, and is at ${same.position}`);
});

test("killed in the air it flies to the podium, leaves 12,000 experience, and opens the portal under an egg", () => {
  const field = inArena();
  const { dragon, end, player, named, world } = field;
  dragon.teleport(new Vec3(30, 80, 0));
  dragon.hurt({ type: "player_attack", amount: 200, attacker: player }, "head");
  assert.deepEqual(
    [dragon.health, dragon.state.phase, field.statistic("killed:ender_dragon")],
    [1, "dying", 1],
  );
  assert.ok(player.advancements.has("end/kill_dragon"));
  field.runUntil(() => dragon.health === 0, 600);
  assert.equal(end.blockAt(1, PODIUM, 0).name, "air");
  assert.equal(
    field.runUntil(() => dragon.removed, 300),
    200,
  );
  assert.equal(
    named("experience_orb").reduce((sum, { points }) => sum + points, 0),
    12_000,
  );
  assert.equal(field.alex.received("boss_bar").at(-1).action, 1);
  assert.deepEqual(
    [end.blockAt(1, PODIUM, 0).name, end.blockAt(0, PODIUM + 4, 0).name],
    ["end_portal", "dragon_egg"],
  );

  world.command(inEnd(`tp alex 3 ${PODIUM + 1} 0`));
  field.alex.settle();
  field.alex.dig(new Vec3(0, PODIUM + 4, 0), 0);
  assert.deepEqual([end.blockAt(0, PODIUM + 4, 0).name, field.alex.count("dragon_egg")], ["air", 0]);
  const copy = flatWorld({}, world.save());
  new Client(copy);
  run(copy, 5);
  assert.equal(contentsOf(copy).dragon, undefined);
});

test("a blast that kills it gives the advancement only to a player who has just hurt it", () => {
  for (const ticks of [50, 150]) {
    const field = new Field();
    const dragon = summon(field, 0, GROUND + 20, 0);
    dragon.hurt({ type: "player_attack", amount: 1, attacker: field.player });
    field.run(ticks);
    dragon.hurt({ type: "bad_respawn_point", amount: 200 }, "head");
    assert.deepEqual([dragon.health, field.player.advancements.has("end/kill_dragon")], [0, ticks === 50]);
  }
});

test("the bossbar command shows a bar to its players, tells only what changes, and is saved", () => {
  const world = flatWorld();
  const [alex, sam] = [new Client(world), new Client(world, "sam")];
  for (const command of ['add raid "Raid"', "set raid players alex", "set raid max 8", "set raid value 2"])
    world.command(`bossbar ${command}`);
  const told = (client) => client.received("boss_bar").map(({ action, health }) => [action, health]);
  assert.deepEqual([told(alex), told(sam)], [[[0, 0.25]], []]);
  assert.match(world.command("bossbar set raid value 4"), /\[Raid\] has changed value to 4/);
  assert.deepEqual(told(alex), [[2, 0.5]]);
  assert.deepEqual(told(new Client(flatWorld({}, world.save()))), [[0, 0.5]]);
  assert.throws(() => world.command('bossbar add raid "Again"'), /already exists/);
  assert.throws(() => world.command("bossbar set raid color mauve"), /one of pink/);
  assert.throws(() => world.command('bossbar add Raid! "x"'), /Invalid id/);
  world.command("bossbar remove raid");
  assert.deepEqual(told(alex), [[1, undefined]]);
  assert.throws(() => world.command("bossbar get raid value"), /No bossbar exists/);
});
