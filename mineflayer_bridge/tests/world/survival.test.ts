import assert from "node:assert/strict";
import { test } from "node:test";
import { Vec3 } from "vec3";
import { Client, flatWorld, GROUND, run } from "./client.ts";

/** A player whose grace after joining is over, and who does not heal. */
function mortal(settings = {}) {
  const world = flatWorld(settings);
  const client = new Client(world);
  world.command("gamerule naturalRegeneration false");
  run(world, 60);
  return { world, client, player: client.player };
}

function fall(client, height) {
  client.world.command(`tp alex 0 ${GROUND + height} 0`);
  client.settle();
  for (let y = height - 1; y > 0; y--) client.move(0.5, GROUND + y, 0.5, false);
  client.move(0.5, GROUND + 0.01, 0.5, false);
  client.move(0.5, GROUND, 0.5);
}

test("a fall costs a half heart a block beyond three, and nothing into water", () => {
  const { world, client, player } = mortal();
  fall(client, 3);
  assert.equal(player.health, 20);
  fall(client, 10);
  assert.equal(player.health, 13);
  run(world, 20);
  world.command(`setblock 0 ${GROUND} 0 water`);
  fall(client, 30);
  assert.equal(player.health, 13);
});

test("hazards hurt at vanilla's pace", () => {
  const cases = [
    ["water", 319, 20],
    ["water", 340, 16],
    ["lava", 20, 12],
    ["stone", 40, 16],
    ["glass", 40, 20],
  ];
  for (const [block, ticks, health] of cases) {
    const { world, player } = mortal();
    world.command(`fill -1 ${GROUND - 1} -1 1 ${GROUND + 3} 1 glass`);
    world.command(`fill 0 ${GROUND} 0 0 ${GROUND + 2} 0 ${block}`);
    run(world, ticks);
    assert.equal(player.health, health, `${ticks} ticks in ${block}`);
  }
});

test("a cactus pricks only on touch", () => {
  const { world, client, player } = mortal();
  world.command(`setblock 1 ${GROUND - 1} 0 sand`);
  world.command(`setblock 1 ${GROUND} 0 cactus`);
  run(world, 10);
  client.move(0.76, GROUND, 0.5);
  run(world, 10);
  assert.equal(player.health, 19);
});

test("starvation stops where the difficulty says", () => {
  for (const [difficulty, health] of [
    ["easy", 10],
    ["normal", 1],
    ["hard", 0],
  ]) {
    const { world, player } = mortal({ difficulty });
    world.command("effect give alex hunger 5 255");
    run(world, 2000);
    assert.equal(player.health, health, difficulty);
  }
});

test("sprinting costs food, eating takes 32 ticks, and a full stomach heals", () => {
  const { world, client, player } = mortal();
  client.send("entity_action", { entityId: player.id, actionId: "start_sprinting", jumpBoost: 0 });
  for (let step = 0; step < 1200; step++) {
    client.move(0.5 + (step % 2) * 0.25, GROUND, 0.5);
    world.tick();
  }
  assert.equal(player.stomach.food, 18);
  client.hold("mushroom_stew");
  client.useItem();
  run(world, 31);
  assert.equal(player.stomach.food, 18);
  run(world, 1);
  assert.deepEqual([player.stomach.food, player.held().item], [20, "bowl"]);
  world.command("damage alex 1");
  world.command("gamerule naturalRegeneration true");
  run(world, 10);
  assert.equal(player.health, 20);
});

test("armour softens a blow and wears", () => {
  const { client, player } = mortal();
  client.hold("iron_chestplate");
  client.useItem();
  player.hurt({ type: "mob_attack", amount: 8 });
  assert.equal(player.health.toFixed(2), "12.64");
  assert.deepEqual(player.inventory.slots[6], { item: "iron_chestplate", count: 1, damage: 2 });
});

test("a shield stops blows from the front only", () => {
  const { world, client, player } = mortal();
  client.hold("shield");
  client.useItem();
  run(world, 5);
  assert.ok(!player.hurt({ type: "arrow", amount: 4, origin: new Vec3(0.5, GROUND, 5) }));
  assert.ok(player.hurt({ type: "arrow", amount: 4, origin: new Vec3(0.5, GROUND, -5) }));
  assert.deepEqual([player.health, player.held().damage], [16, 5]);
});

test("death drops items and experience, unless the rule keeps them", () => {
  for (const keep_inventory of [false, true]) {
    const { world, client, player } = mortal({ keep_inventory });
    client.teleport(20, GROUND, 0);
    client.hold("diamond", 3);
    world.command("xp add alex 2 levels");
    world.command("kill alex");
    assert.equal(client.received("update_health").at(-1).health, 0);
    client.send("client_command", { actionId: "perform_respawn" });
    assert.equal(client.received("map_chunk").length, 25);
    assert.deepEqual([player.health, player.position.x], [20, 0.5]);
    assert.deepEqual([client.count("diamond"), player.experience.level], keep_inventory ? [3, 2] : [0, 0]);
    run(world, 60);
    for (const { position } of world.level.entities.all().slice(1))
      client.teleport(position.x, GROUND, position.z);
    assert.equal(client.count("diamond"), 3);
    assert.equal(player.experience.total, keep_inventory ? 0 : 14);
  }
});

test("dropped items fly ahead, merge, and are gone after five minutes", () => {
  const { world, client } = mortal();
  const items = () => world.level.entities.all().filter(({ type }) => type === "item");
  client.hold("dirt", 5);
  client.look(0, 20);
  for (let drop = 0; drop < 5; drop++)
    client.send("block_dig", { status: 4, location: new Vec3(0, 0, 0), face: 0, sequence: 0 });
  run(world, 100);
  assert.ok(items().length < 5 && items().every(({ position }) => position.z > 2 && position.y === GROUND));
  assert.equal(
    items().reduce((sum, { stack }) => sum + stack.count, 0),
    5,
  );
  run(world, 6000);
  assert.deepEqual(items(), []);
});

test("a berry bush scratches only a player who moves, and magma spares one who sneaks", () => {
  const { world, client, player } = mortal();
  world.command(`setblock 0 ${GROUND} 0 sweet_berry_bush[age=3]`);
  run(world, 20);
  client.move(0.6, GROUND, 0.5);
  run(world, 20);
  assert.equal(player.health, 19);
  world.command(`setblock 0 ${GROUND - 1} 0 magma_block`);
  run(world, 20);
  client.send("entity_action", { entityId: player.id, actionId: "start_sneaking", jumpBoost: 0 });
  run(world, 20);
  assert.equal(player.health, 17);
});

test("items out of view still despawn, except beyond vanilla's simulation distance", () => {
  const { world } = mortal();
  for (const x of [100, 200]) world.level.dropItem(new Vec3(x, GROUND, 0), { item: "dirt", count: 1 });
  run(world, 6100);
  const items = world.level.entities.all().filter(({ type }) => type === "item");
  assert.deepEqual(
    items.map(({ position }) => position.x),
    [200],
  );
});
