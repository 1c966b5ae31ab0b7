/**
 * What each file of bot/patches/ assumes of the unpatched libraries. When one of these fails after an upgrade, read
 * that patch again: it may be needless now, or no longer take effect.
 */
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { Duplex } from "node:stream";
import { test } from "node:test";
import minecraftData from "minecraft-data";
import protocol from "minecraft-protocol";
import { createBot } from "mineflayer";
import loadBlock from "prismarine-block";
import loadChunk from "prismarine-chunk";
import loadItem from "prismarine-item";
import { Physics, PlayerState } from "prismarine-physics";
import { Vec3 } from "vec3";

const require = createRequire(import.meta.url);
const sourceOf = (module: string) => String(require(module));

/** Mineflayer alone, logged in on a client that keeps what is written to it. */
async function stockBot(t, version: string) {
  const sent = [];
  const client = Object.assign(new EventEmitter(), {
    version,
    write: (name, params) => sent.push({ ...params, packet: name }),
    registerChannel() {},
    writeChannel() {},
  });
  const bot = createBot({ client, username: "bot" });
  await once(bot, "inject_allowed");
  const login = minecraftData(version).loginPacket;
  if (bot.supportFeature("segmentedRegistryCodecData")) {
    for (const part of Object.values(login.dimensionCodec)) client.emit("registry_data", part);
  }
  client.emit("login", login);
  t.after(() => client.emit("end"));
  sent.length = 0;
  return { bot, client, sent };
}

function actionsOf(version: string): string[] {
  const [, fields] = minecraftData(version).protocol.play.toServer.types.packet_entity_action;
  return Object.values(fields.find(({ name }) => name === "actionId").type[1].mappings);
}

/** One tick of the stock physics, for a body in mid-air in a world made of one block. */
function simulated(bot, name: string, keys: object) {
  const { type, metadata } = loadBlock(bot.registry).fromStateId(
    bot.registry.blocksByName[name].defaultState,
    0,
  );
  const world = {
    getBlock: (at) => ({ type, metadata, shapes: [], boundingBox: "empty", position: at.floored() }),
  };
  Object.assign(bot.entity, {
    position: new Vec3(0.5, 0.5, 0.5),
    velocity: new Vec3(0, -0.1, 0),
    onGround: false,
  });
  const released = { forward: false, back: false, left: false, right: false };
  return Physics(bot.registry, world).simulatePlayer(new PlayerState(bot, { ...released, ...keys }), world);
}

const ASSUMPTIONS = {
  async hiddenBlocks(t) {
    const { bot, client } = await stockBot(t, "1.20.1");
    const calls = [];
    for (const name of ["setColumn", "setBlockStateId", "getBlock"])
      bot.world[name] = () => void calls.push(name);
    const chunkData = new (loadChunk("1.20.1"))({ minY: -64, worldHeight: 384 }).dump();
    client.emit("map_chunk", { x: 0, z: 0, chunkData });
    client.emit("block_change", { location: { x: 0, y: 0, z: 0 }, type: 1 });
    assert.deepEqual(calls, ["setColumn", "getBlock", "setBlockStateId", "getBlock"]);
  },

  async hiddenEntities(t) {
    const { bot, client } = await stockBot(t, "1.20.1");
    const type = bot.registry.entitiesByName.cow.id;
    client.emit("spawn_entity", { entityId: 999, type, x: 1, y: 0, z: 0 });
    Object.defineProperty(bot.entities, 999, { enumerable: false });
    client.emit("entity_teleport", { entityId: 999, x: 5, y: 0, z: 0 });
    assert.deepEqual([bot.nearestEntity(), bot.entities[999].position.x], [null, 5]);
  },

  blocksAndFoods() {
    const data = minecraftData("1.21.4");
    assert.match(data.blocksByName.iron_ore.material, /^incorrect_for_/);
    assert.notEqual(data.foodsByName.bread.id, data.itemsByName.bread.id);
  },

  async credits(t) {
    const { client, sent } = await stockBot(t, "1.20.1");
    for (const gameMode of [1, 0]) client.emit("game_state_change", { reason: "win_game", gameMode });
    assert.equal(sent.filter(({ packet }) => packet === "client_command").length, 1);
  },

  async fishing(t) {
    const { bot, sent } = await stockBot(t, "1.20.1");
    // It casts with an empty hand, and then waits.
    const cast = bot.fish().then(
      () => "ended",
      () => "ended",
    );
    assert.equal(await Promise.race([cast, new Promise((done) => setImmediate(done, "waiting"))]), "waiting");
    assert.deepEqual(
      sent.map(({ packet }) => packet),
      ["use_item"],
    );
  },

  emptyHand() {
    for (const plugin of ["inventory", "craft", "bed"])
      assert.match(sourceOf(`mineflayer/lib/plugins/${plugin}`), /bot\.activateBlock\(/);
  },

  sneakToPlace() {
    assert.match(sourceOf("mineflayer/lib/plugins/place_block"), /bot\._genericPlace\(referenceBlock/);
    assert.doesNotMatch(sourceOf("mineflayer/lib/plugins/generic_place"), /setControlState/);
  },

  async clientEvents() {
    const client = new protocol.Client(false, "1.20.1");
    const socket = new Duplex({ read() {}, write: (_, __, done) => done() });
    client.setSocket(socket);
    client.state = protocol.states.STATUS;
    const emitted = Promise.withResolvers();
    client.emit = (name, packet) => name === "ping" && emitted.resolve(packet);
    socket.push(Buffer.from([9, 1, 0, 0, 0, 0, 0, 0, 0, 5]));
    assert.equal((await emitted.promise).time[1], 5, "each packet passes through the client's own emit");
  },

  async digTime(t) {
    const { bot } = await stockBot(t, "1.21.4");
    const components = [{ type: "enchantments", data: { enchantments: [{ id: 8, level: 1 }] } }];
    const itemId = bot.registry.itemsByName.iron_pickaxe.id;
    const pickaxe = loadItem(bot.registry).fromNotch({ itemId, itemCount: 1, components });
    assert.deepEqual(pickaxe.enchants, components[0].data);
    bot.quickBarSlot = 0;
    bot.inventory.updateSlot(36, pickaxe);
    assert.throws(() => bot.digTime(loadBlock(bot.registry).fromStateId(1, 0)), TypeError);
    assert.match(sourceOf("mineflayer/lib/plugins/digging.js"), /bot\.digTime\(block\)/);
  },

  async entityActions(t) {
    const { bot, sent } = await stockBot(t, "1.21.8");
    bot.setControlState("sprint", true);
    bot.isSleeping = true;
    await bot.wake();
    const meanings = (version) => sent.map(({ actionId }) => actionsOf(version)[actionId]);
    assert.deepEqual(meanings("1.21.5"), ["start_sprinting", "stop_sleeping"]);
    assert.deepEqual(meanings("1.21.8"), ["start_riding_jump", "stop_sprinting"]);
  },

  async findBlocks(t) {
    const { bot } = await stockBot(t, "1.20.1");
    const column = new (loadChunk(bot.registry))({ minY: -64, worldHeight: 384 });
    bot.world.setColumn(0, 0, column);
    bot.findBlocks = () => [new Vec3(1, 2, 3)];
    assert.deepEqual(
      bot.findBlock({ matching: 1 }).position,
      new Vec3(1, 2, 3),
      "findBlock calls findBlocks",
    );
  },

  chunkDecoding() {
    const Column = loadChunk("1.20.1");
    assert.equal(String(Column).match(/Object\.values\(mcData\.blocks\)\.reduce/g)?.length, 1);
    const sections = [];
    assert.equal(new Column({ sections }).sections, sections);
    const usingLight = Object.getOwnPropertyNames(Column.prototype).filter(
      (name) =>
        !/^(constructor|_load|loadParsedLight)/.test(name) && /LightSections/.test(Column.prototype[name]),
    );
    assert.deepEqual(usingLight, [
      "toJson",
      "getBlockLight",
      "getSkyLight",
      "setBlockLight",
      "setSkyLight",
      "dumpLight",
    ]);
    const Bits = require("prismarine-chunk/src/pc/common/BitArrayNoSpan.js");
    const bytes = Buffer.from(Array.from({ length: 16 }, (_, index) => index));
    const read = new Bits({ bitsPerValue: 8, capacity: 16 }).readBuffer(
      require("smart-buffer").SmartBuffer.fromBuffer(bytes),
    );
    assert.deepEqual(Buffer.from(read.data.buffer), Buffer.from(bytes).swap64());
  },

  framing() {
    const client = new protocol.Client(false, "1.20.1");
    const { splitter } = client;
    assert.deepEqual([client.cipher, client.compressor, client.framer.readableLength], [null, null, 0]);
    client.state = protocol.states.STATUS;
    const pings = [];
    client.on("ping", ({ time }) => pings.push(time[1]));
    client.deserializer.emit(
      "data",
      client.deserializer.parsePacketBuffer(Buffer.from([1, 0, 0, 0, 0, 0, 0, 0, 5])),
    );
    assert.deepEqual(pings, [5]);
    assert.equal(typeof splitter.push, "function");
    assert.match(String(splitter._transform), /partialReadError/);
  },

  gameDataCache() {
    assert.match(String(PlayerState), /require\('minecraft-data'\)\(bot\.version\)/);
    const registry = require("prismarine-registry")("1.20.1");
    assert.notEqual(loadBlock(registry), loadBlock(registry));
  },

  async leftBehind(t) {
    const { bot, client } = await stockBot(t, "1.20.1");
    const type = bot.registry.entitiesByName.cow.id;
    client.emit("spawn_entity", {
      entityId: 900,
      type,
      x: 0,
      y: 0,
      z: 0,
      yaw: 0,
      pitch: 0,
      velocity: new Vec3(0, 0, 0),
    });
    client.emit("respawn", {
      dimension: "minecraft:the_nether",
      worldName: "minecraft:the_nether",
      gamemode: 0,
    });
    assert.deepEqual([bot.game.dimension, bot.entities[900]?.name], ["the_nether", "cow"]);
    client.emit("entity_destroy", { entityIds: [900] });
    assert.equal(bot.entities[900], undefined);
  },

  metadataKeys() {
    assert.equal(minecraftData("1.19.3").entitiesByName.cow.metadataKeys, undefined);
    assert.equal(minecraftData("1.19.4").entitiesByName.cow.metadataKeys.indexOf("health"), 9);
  },

  async physics(t) {
    const { bot } = await stockBot(t, "1.20.1");
    assert.deepEqual([bot.physics.playerHalfWidth, bot.physics.playerHeight], [0.3, 1.8]);
    assert.match(sourceOf("mineflayer/lib/plugins/physics.js"), /physics\.simulatePlayer\(new PlayerState/);
    const read = new Set(
      Array.from(
        String(Physics).matchAll(/\b(?:block(?:Below|Under|AtFeet)?|adjBlock)\??\.(\w+)/g),
        ([, field]) => field,
      ),
    );
    const outlined = [
      "type",
      "shapes",
      "metadata",
      "boundingBox",
      "isWaterlogged",
      "position",
      "_properties",
      "getProperties",
    ];
    assert.deepEqual(
      [...read.difference(new Set(outlined))],
      [],
      "it reads more of a block than the patch gives",
    );
  },

  async climbing(t) {
    const { bot } = await stockBot(t, "1.20.1");
    const rise = (name: string) => simulated(bot, name, { jump: true }).vel.y;
    assert.ok(rise("ladder") > 0 && rise("cave_vines") < 0, "it climbs a ladder, but not cave vines");
    assert.equal(
      simulated(bot, "scaffolding", { sneak: true }).pos.y,
      0.5,
      "sneaking holds on to scaffolding",
    );
  },

  async swimming(t) {
    const { bot } = await stockBot(t, "1.20.1");
    assert.deepEqual(simulated(bot, "water", { sneak: true }).vel, simulated(bot, "water", {}).vel);
    const forward = simulated(bot, "water", { forward: true });
    assert.deepEqual(simulated(bot, "water", { forward: true, sprint: true }).vel, forward.vel);
    assert.deepEqual([bot.physics.waterInertia, bot.physics.waterGravity], [0.8, 0.005]);
  },

  placing() {
    assert.match(
      sourceOf("mineflayer/lib/plugins/place_block.js"),
      /bot\._genericPlace\(referenceBlock, faceVector/,
    );
  },

  profile() {
    const source = sourceOf("minecraft-protocol/src/client/encrypt.js");
    assert.match(source, /client\.setEncryption\(sharedSecret\)/);
    assert.match(source, /if \(options\.haveCredentials\)/);
  },

  async reach(t) {
    const { bot, sent } = await stockBot(t, "1.20.1");
    const far = Object.assign(loadBlock(bot.registry).fromStateId(1, 0), { position: new Vec3(50, 0, 0) });
    const digging = bot.dig(far, "ignore");
    assert.equal(sent[0].packet, "block_dig", "it digs from any distance");
    bot.stopDigging();
    await assert.rejects(digging);
    for (const name of ["placeBlock", "openBlock", "craft"])
      assert.doesNotMatch(String(bot[name]), /\bthis\./);
  },

  async sneaking(t) {
    const { bot, sent } = await stockBot(t, "1.21.4");
    bot.setControlState("sneak", true);
    assert.deepEqual(sent, [{ packet: "player_input", inputs: { shift: true } }]);
    assert.deepEqual(
      ["1.21.5", "1.21.6"].map((version) => actionsOf(version).includes("start_sneaking")),
      [true, false],
    );
  },

  async dismounting(t) {
    const { bot, client } = await stockBot(t, "1.20.1");
    bot.entities[99] = { id: 99, passengers: [] };
    for (const passengers of [[bot.entity.id], []])
      client.emit("set_passengers", { entityId: 99, passengers });
    assert.equal(bot.vehicle.id, 99);
  },

  async vehicles(t) {
    const { bot, sent } = await stockBot(t, "1.21.4");
    bot.vehicle = {};
    bot.dismount();
    assert.deepEqual(sent, [{ packet: "player_input", inputs: { jump: true } }]);
    assert.doesNotMatch(sourceOf("mineflayer/lib/plugins/place_entity.js"), /rotation/);
  },

  async velocity(t) {
    const { bot, client } = await stockBot(t, "1.21.11");
    assert.ok(bot.supportFeature("entityVelocityIsLpVec3"));
    client.emit("entity_velocity", { entityId: bot.entity.id, velocity: { x: 8000, y: 0, z: 0 } });
    assert.equal(bot.entity.velocity.x, 1);
  },
};

for (const [patch, check] of Object.entries(ASSUMPTIONS)) {
  test(`the libraries are as patches/${patch}.ts assumes`, check);
}

test("the libraries are as treatLightAsBuffers assumes", () => {
  const [, fields] = minecraftData("1.20.1").protocol.play.toClient.types.packet_map_chunk;
  const bytes = ["array", { countType: "varint", type: "u8" }];
  for (const light of ["skyLight", "blockLight"]) {
    assert.deepEqual(fields.find(({ name }) => name === light).type, [
      "array",
      { countType: "varint", type: bytes },
    ]);
  }
});

test("every patch has its assumptions tested here", () => {
  const files = readdirSync(new URL("../../bot/patches", import.meta.url)).filter(
    (name) => name !== "index.ts",
  );
  assert.deepEqual(
    files.sort(),
    Object.keys(ASSUMPTIONS)
      .map((patch) => `${patch}.ts`)
      .sort(),
  );
});
