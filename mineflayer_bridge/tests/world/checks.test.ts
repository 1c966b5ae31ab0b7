/** What the server refuses to believe. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vec3 } from "vec3";
import { Client, flatWorld, GROUND, run } from "./client.ts";

const BESIDE = new Vec3(1, GROUND, 0);
const FLOOR = BESIDE.offset(0, -1, 0);

function scene(block = "air", settings = {}) {
  const world = flatWorld(settings);
  const client = new Client(world);
  world.command(`setblock 1 ${GROUND} 0 ${block}`);
  return { world, client, at: (position = BESIDE) => world.level.block(position) };
}

test("a dig that is claimed too soon still takes its whole time", () => {
  const { world, client, at } = scene("stone");
  client.hold("wooden_pickaxe");
  client.dig(BESIDE, 1);
  run(world, 20);
  assert.equal(at().name, "stone");
  run(world, 1);
  assert.equal(at().name, "air");
});

test("a dig wears the tool, counts, and drops an item that is picked up", () => {
  const { world, client } = scene("iron_ore");
  client.hold("stone_pickaxe");
  client.dig(BESIDE, 23);
  client.move(1.5, GROUND, 0.5);
  run(world, 30);
  assert.equal(client.count("raw_iron"), 1);
  assert.equal(client.player.held().damage, 1);
  const ask = () => {
    client.send("client_command", { actionId: "request_stats" });
    return client.received("statistics")[0].entries.map((entry) => entry.categoryId);
  };
  assert.deepEqual(ask().sort(), [0, 2, 4]);
  assert.deepEqual(ask(), []);
});

test("too low a tier breaks ore slowly, for nothing", () => {
  const { world, client, at } = scene("iron_ore");
  client.hold("wooden_pickaxe{Damage:58}");
  client.dig(BESIDE, 100);
  assert.equal(at().name, "iron_ore");
  run(world, 52);
  assert.equal(at().name, "air");
  assert.deepEqual(world.level.entities.all(), [client.player]);
  assert.equal(client.player.held(), null);
});

test("bedrock, far blocks and digs never started stay", () => {
  const { world, client, at } = scene("bedrock");
  world.command("gamerule randomTickSpeed 0");
  const far = new Vec3(7, GROUND - 1, 0);
  client.dig(BESIDE, 100);
  client.dig(far, 100);
  client.send("block_dig", { status: 2, location: FLOOR, face: 1, sequence: 0 });
  run(world, 100);
  assert.deepEqual([at().name, at(far).name, at(FLOOR).name], ["bedrock", "grass_block", "grass_block"]);
});

test("spawn protection stops all but operators", () => {
  const { world, client, at } = scene("dirt", { spawn_protection: 4 });
  client.hold("stone");
  client.dig(BESIDE, 20);
  client.use(BESIDE);
  assert.deepEqual([at().name, client.count("stone")], ["dirt", 1]);
  world.command("op alex");
  client.dig(BESIDE, 20);
  assert.equal(at().name, "air");
});

test("a placed block faces the player and is spent", () => {
  const { client, at } = scene();
  client.hold("furnace", 2);
  client.look(-90);
  client.use(FLOOR);
  assert.deepEqual([at().name, at().properties.facing, client.count("furnace")], ["furnace", "west", 1]);
});

test("nothing is placed in a player, in a block or out of reach, and the client is told", () => {
  const { client } = scene("stone");
  client.hold("dirt");
  client.use(new Vec3(9, GROUND - 1, 0));
  client.use(FLOOR);
  client.receive();
  client.use(new Vec3(0, GROUND - 1, 0));
  assert.deepEqual(
    client.received("block_change").map(({ location }) => location.y),
    [GROUND - 1, GROUND],
  );
  assert.equal(client.count("dirt"), 1);
});

test("moves into or through a wall, and leaps, are undone", () => {
  const { world, client } = scene();
  world.command(`fill 1 ${GROUND} -2 1 ${GROUND + 2} 2 stone`);
  for (const x of [1.5, 2.5, -30]) {
    client.receive();
    client.move(x, GROUND, 0.5);
    assert.equal(client.received("position")[0].x, 0.5);
    client.settle();
  }
});

test("hovering gets a kick", () => {
  const { world, client } = scene();
  for (let tick = 0; tick < 90; tick++) {
    client.move(0.5, GROUND + 2, 0.5, false);
    world.tick();
  }
  assert.match(client.received("kick_disconnect")[0].reason, /flying/);
});

test("commands and creative slots are closed to a survival player", () => {
  const { world, client } = scene();
  client.say("/give alex diamond");
  client.say("/execute run give alex diamond");
  client.send("set_creative_slot", { slot: 36, item: { present: true, itemId: 1, itemCount: 1 } });
  assert.equal(client.player.held(), null);
  world.command("op alex");
  client.say("/give @s diamond 70");
  assert.equal(client.count("diamond"), 70);
});

test("a bad command names its fault and changes nothing", () => {
  const { world, client } = scene();
  const faults = {
    "give alex diamnod": /Unknown item 'diamnod'/,
    "give alex constructor": /Unknown item/,
    "give nobody dirt": /No player was found/,
    "give alex dirt 1 extra": /Unexpected argument: extra/,
    "setblock 0 0 0 chest[facing=up]": /chest cannot have facing=up/,
    "setblock 0 999 0 dirt": /out of this world/,
    "fill 0 0 0 99 99 99 dirt": /Too many blocks/,
    "tp alex 1 x 3": /Invalid coordinate 'x'/,
    "summon dragon": /no entity called 'dragon'/,
    toString: /Unknown or incomplete command/,
  };
  for (const [command, message] of Object.entries(faults))
    assert.throws(() => world.command(command), message);
  assert.equal(client.count("dirt"), 0);
  assert.equal(world.command("/give alex dirt 2"), "Gave 2 [Dirt] to alex");
});
