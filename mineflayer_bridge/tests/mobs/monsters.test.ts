import assert from "node:assert/strict";
import { test } from "node:test";
import { Monster } from "../../world/mobs/monster.ts";
import { Field } from "./field.ts";

const monsters = (field) => field.world.level.entities.all().filter((entity) => entity instanceof Monster);
const crowded = { spawn_mobs: true, game_mode: "creative", view_distance: 3 };

test("monsters spawn at night, 24 blocks away or more, up to the cap, and leave on peaceful", () => {
  const field = new Field(crowded, "noon");
  field.run(400);
  assert.equal(monsters(field).length, 0);
  field.world.command("time set midnight");
  field.runUntil(() => monsters(field).length > 0, 100);
  assert.ok(monsters(field).every((monster) => monster.distanceTo(field.player) > 24));
  field.run(400);
  assert.equal(monsters(field).length, 18);
  field.world.command("difficulty peaceful");
  field.run(20);
  assert.equal(monsters(field).length, 0);
});

test("torchlight keeps monsters from spawning", () => {
  const field = new Field({ ...crowded, view_distance: 2 }, "noon");
  for (let x = -32; x <= 48; x += 10) {
    for (let z = -32; z <= 48; z += 10) field.world.command(`setblock ${x} -60 ${z} torch`);
  }
  field.world.command("time set midnight");
  field.run(400);
  assert.equal(monsters(field).length, 0);
});

test("monsters that are left behind despawn, and animals stay", () => {
  const field = new Field();
  const [zombie, cow] = [field.summon("zombie", 20), field.summon("cow", 20)];
  field.alex.teleport(200.5, -60, 0.5);
  field.run(21);
  assert.deepEqual([zombie.removed, cow.removed], [true, false]);
});

test("the same seed gives the same night, byte for byte", () => {
  const night = () => {
    const field = new Field({ ...crowded, game_mode: "survival" });
    field.run(800);
    return Buffer.concat(field.alex.stream);
  };
  assert.ok(night().equals(night()));
});

for (const [difficulty, damage] of Object.entries({ easy: 2.5, normal: 3, hard: 4.5 })) {
  test(`a zombie walks round a fence and strikes for ${damage} on ${difficulty}`, () => {
    const field = new Field({ difficulty });
    field.world.command("fill 4 -60 -4 4 -60 4 oak_fence");
    field.summon("zombie", 9);
    field.runUntil(() => field.player.health < 20, 300);
    assert.equal(field.player.health, 20 - damage);
    assert.equal(
      field.runUntil(() => field.player.health < 20 - damage, 30),
      20,
    );
    field.runUntil(() => !field.player.isAlive, 300);
    assert.equal(field.statistic("killed_by:zombie"), 1);
  });
}

test("a zombie covers about 2.3 blocks a second", () => {
  const field = new Field();
  const zombie = field.summon("zombie", 30);
  field.runUntil(() => zombie.position.x < 25, 200);
  const ticks = field.runUntil(() => zombie.position.x < 5, 300);
  assert.ok(ticks > 160 && ticks < 185, `${ticks} ticks for 20 blocks`);
});

test("no monster notices or harms a player who is walled in", () => {
  const field = new Field();
  field.world.command("fill -1 -60 -1 1 -58 1 dirt");
  field.world.command("fill 0 -60 0 0 -59 0 air");
  const mobs = ["zombie", "skeleton", "spider", "creeper"].map((type) => field.summon(type, 3));
  field.run(100);
  assert.ok(mobs.every((mob) => mob.target === null));
  for (const mob of mobs) mob.provoke(field.player);
  field.run(300);
  assert.equal(field.player.health, 20);
});

test("the undead burn in the sun, but not under a roof", () => {
  const field = new Field({ game_mode: "creative" }, "noon");
  field.world.command("fill -9 -60 -1 -7 -58 1 stone");
  field.world.command("fill -8 -60 0 -8 -59 0 air");
  const mobs = [field.summon("zombie", 20), field.summon("zombie", -8), field.summon("creeper", 20)];
  field.run(600);
  assert.deepEqual(
    mobs.map((mob) => mob.health),
    [0, 20, 20],
  );
});

test("a skeleton shoots from afar, and a raised shield stops it", () => {
  const field = new Field();
  const skeleton = field.summon("skeleton", 0, 10);
  field.alex.hold("shield");
  field.alex.useItem();
  field.runUntil(() => field.statistic("used:shield") >= 2, 600);
  assert.equal(field.player.health, 20);
  field.alex.look(180);
  field.runUntil(() => field.player.health < 20, 400);
  assert.ok(skeleton.distanceTo(field.player) > 7);
});

test("a spider leaves a player alone by day, and climbs a tower at night", () => {
  const field = new Field({}, "noon");
  field.world.command("fill -1 -60 -1 0 -56 0 stone");
  field.alex.teleport(0.5, -55, 0.5);
  const spider = field.summon("spider", 8);
  field.run(40);
  assert.equal(spider.target, null);
  field.world.command("time set midnight");
  field.runUntil(() => field.player.health < 20, 400);
});

test("a creeper blows a crater after a second and a half, unless the player gets away", () => {
  const field = new Field();
  const creeper = field.summon("creeper", 2);
  field.run(25);
  field.alex.teleport(-12.5, -60, 0.5);
  field.run(30);
  assert.ok(creeper.isAlive);
  field.alex.receive();
  field.runUntil(() => creeper.removed, 300);
  const [{ affectedBlockOffsets, playerMotionX }] = field.alex.received("explosion");
  assert.ok(affectedBlockOffsets.length > 10 && playerMotionX < 0);
  assert.ok(field.world.level.block(creeper.position.offset(0, -1, 0)).isAir);
  assert.ok(field.player.health < 10);
  assert.ok(field.items("dirt") > 0);
});

test("an enderman attacks only when looked in the eye", () => {
  const field = new Field();
  field.alex.look(180);
  const enderman = field.summon("enderman", 0, 8);
  field.run(100);
  assert.equal(enderman.target, null);
  enderman.legs.stop();
  enderman.teleport(field.player.position.offset(0, 0, 8));
  field.alex.look(0, -6);
  field.runUntil(() => field.player.health < 20, 100);
  assert.equal(field.player.health, 13);
});

test("a witch poisons", () => {
  const field = new Field();
  field.summon("witch", 7);
  field.runUntil(() => field.player.effects.has("poison"), 300);
});
