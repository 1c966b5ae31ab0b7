/**
 * A real bot, in this process and on its virtual clock, on a server of any version that only listens. The server
 * shows a dirt floor, answers requests for the inventory and statistics, and keeps each packet as it decodes.
 */
import "../../bot/clock.ts";
import "../../bot/patches/gameDataCache.ts";
import assert from "node:assert/strict";
import { setImmediate as realImmediate } from "node:timers";
import minecraftData from "minecraft-data";
import protocol from "minecraft-protocol";
import loadChunk from "prismarine-chunk";
import loadItem from "prismarine-item";
import nbt from "prismarine-nbt";
import { Vec3 } from "vec3";
import { Session } from "../../bot/session.ts";
import { joinRequest, runRequest } from "../../wire/messages.ts";
import { nextPacket, writeVarInt } from "../../wire/packets.ts";

export const BOT_ID = 7;
/** The middle of the only chunk, on the floor. */
export const START = { x: 8.5, y: 65, z: 8.5 };
const UUID = "01234567-89ab-cdef-0123-456789abcdef";
const MOST_TICKS = 3000;

export class ScriptedServer {
  /** Every packet from the bot, as `{ packet: name, ...fields }`. */
  readonly received = [];
  readonly data;
  /** How long answers to requests for the inventory and statistics take. */
  delayTicks = 0;
  /** What the bridge tells the bot of the wall clock. */
  wallClockMs: (tick: number) => number | undefined = () => undefined;
  /** May answer a packet. */
  onPacket = (_packet) => {};
  /** Window 0, as [item, count] by slot. */
  readonly inventory = new Map<number, [string, number]>([[36, ["dirt", 8]]]);
  private readonly version: string;
  private readonly session: Session;
  private state = "handshaking";
  private ticks = 0;
  private outbox: { due: number; frame: Buffer }[] = [];

  constructor(version: string) {
    this.version = version;
    this.data = minecraftData(version);
    const identity = { ...joinRequest.parse({ name: "bot", where: "scripted" }), profile: null, placed: [] };
    this.session = new Session({ ...identity, host: "127.0.0.1", port: 1, version, live: true, notices: [] });
  }

  async arrive(): Promise<this> {
    await this.perform({ kind: "arrive" });
    return this;
  }

  run(code: string) {
    return this.perform({ kind: "run", request: runRequest.parse({ code, timeout: 100 }) });
  }

  command(text: string) {
    return this.perform({ kind: "command", text });
  }

  send(name: string, params: object, delayTicks = 0): void {
    const body = protocol.createSerializer(this.codecOptions()).createPacketBuffer({ name, params });
    const length = Buffer.alloc(3);
    const frame = Buffer.concat([length.subarray(0, writeVarInt(length, 0, body.length)), body]);
    this.outbox.push({ due: this.ticks + delayTicks, frame });
  }

  spawn(entityId: number, name: string, offset: Vec3, velocity = new Vec3(0, 0, 0)): void {
    const angles = { pitch: 0, yaw: 0, headPitch: 0 };
    const type = this.data.entitiesByName[name].id;
    const place = offset.plus(START);
    this.send("spawn_entity", {
      entityId,
      objectUUID: UUID,
      type,
      ...place,
      ...angles,
      objectData: 0,
      velocity,
    });
  }

  setMetadata(entityId: number, key: number, kind: "float" | "pose", value: number): void {
    // The kinds have names from 1.19.4. In 1.19.3, a new kind moved these up by one.
    const { version } = this.data;
    const type = version[">="]("1.19.4")
      ? kind
      : { float: 2, pose: 18 }[kind] + Number(version[">="]("1.19.3"));
    this.send("entity_metadata", { entityId, metadata: [{ key, type, value }] });
  }

  /** A system message, from a chat component's JSON. */
  tell(component: object): void {
    const usesNbt = this.data.supportFeature("chatPacketsUseNbtComponents");
    const content = usesNbt ? nbt.comp(toNbt(component)) : JSON.stringify(component);
    this.send("system_chat", { content, type: 1, isActionBar: false });
  }

  /** Defines an advancement, and says which of its criteria are met. */
  advance(
    id: string,
    requirements: string[][],
    met: string[],
    { reset = false, shown = true, delayTicks = 0 },
  ) {
    const usesNbt = this.data.supportFeature("chatPacketsUseNbtComponents");
    const title = usesNbt ? nbt.comp(toNbt({ text: id })) : JSON.stringify({ text: id });
    const Item = loadItem(this.version);
    const icon = Item.toNotch(new Item(this.data.itemsByName.dirt.id, 1));
    const flags = { _unused: 0, unused: 0, hidden: 0, show_toast: 1, has_background_texture: 0 };
    const displayData = shown
      ? { title, description: title, icon, frameType: 0, flags, xCord: 0, yCord: 0 }
      : undefined;
    const [key, names] = [`minecraft:${id}`, requirements.flat()];
    const criteria = names.map((key) => ({ key }));
    const progress = names.map((name) => ({
      criterionIdentifier: name,
      criterionProgress: met.includes(name) ? 0n : undefined,
    }));
    const advancementMapping = [
      { key, value: { displayData, criteria, requirements, sendsTelemtryData: false } },
    ];
    const packet = {
      reset,
      advancementMapping,
      identifiers: [],
      progressMapping: [{ key, value: progress }],
    };
    this.send("advancements", { ...packet, showAdvancements: true }, delayTicks);
  }

  /** Puts the bot at START. */
  place(delayTicks = 0): void {
    const still = { dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: 0 };
    this.send("position", { ...START, ...still, teleportId: 5 }, delayTicks);
  }

  sendInventory(delayTicks = 0): void {
    const Item = loadItem(this.version);
    const items = Array.from({ length: 46 }, (_, slot) => {
      const [name, count] = this.inventory.get(slot) ?? [];
      return Item.toNotch(name ? new Item(this.data.itemsByName[name].id, count) : null);
    });
    this.send(
      "window_items",
      { windowId: 0, stateId: 1, items, carriedItem: Item.toNotch(null) },
      delayTicks,
    );
  }

  [Symbol.dispose](): void {
    this.session.close();
  }

  private async perform(job: object) {
    for (let tick = 0; tick < MOST_TICKS; tick++) {
      const due = this.outbox.filter(({ due }) => due <= this.ticks).map(({ frame }) => frame);
      this.outbox = this.outbox.filter(({ due }) => due > this.ticks);
      const question = { job: tick === 0 ? job : undefined, wallClockMs: this.wallClockMs(this.ticks++) };
      const [answer, bytes] = await new Promise((resolve) =>
        // As in a bot's process, a tick must not run in a promise's callback.
        realImmediate(() => resolve(this.session.tick(question, Buffer.concat(due)))),
      );
      for (let next = nextPacket(bytes); next; next = nextPacket(next.rest)) this.read(next.body);
      if (answer === null) continue;
      if (answer.lost ?? answer.failure) throw new Error(answer.lost ?? answer.failure);
      if (answer.result !== undefined) return answer.result;
    }
    assert.fail(`the job took over ${MOST_TICKS} ticks`);
  }

  private codecOptions() {
    return { state: this.state, isServer: true, version: this.version };
  }

  private read(body: Buffer): void {
    const { data, metadata } = protocol.createDeserializer(this.codecOptions()).parsePacketBuffer(body);
    assert.equal(metadata.size, body.length, `${data.name} has bytes to spare`);
    const packet = { ...data.params, packet: data.name };
    this.received.push(packet);
    this.answer(packet);
    this.onPacket(packet);
  }

  private answer({ packet, actionId, stateId }): void {
    if (packet === "set_protocol") this.state = "login";
    if (packet === "login_start") {
      this.send("success", { uuid: UUID, username: "bot", properties: [] });
      if (!this.data.supportFeature("hasConfigurationState")) this.enterWorld();
    }
    if (packet === "login_acknowledged") this.configure();
    if (packet === "finish_configuration") this.enterWorld();
    if (packet === "window_click" && stateId === -1) this.sendInventory(this.delayTicks);
    if (actionId === "request_stats") this.send("statistics", { entries: [] }, this.delayTicks);
  }

  private configure(): void {
    this.state = "configuration";
    const codec = this.data.loginPacket.dimensionCodec;
    const parts = this.data.supportFeature("segmentedRegistryCodecData") ? Object.values(codec) : [{ codec }];
    for (const part of parts) this.send("registry_data", part);
    this.send("finish_configuration", {});
  }

  private enterWorld(): void {
    this.state = "play";
    this.send("login", { ...this.data.loginPacket, entityId: BOT_ID, enforcesSecureChat: false });
    const column = new (loadChunk(this.version))({ minY: -64, worldHeight: 384 });
    for (let cell = 0; cell < 4 * 256; cell++) {
      column.setBlockStateId(
        new Vec3(cell & 15, START.y - 1 - (cell >> 8), (cell >> 4) & 15),
        this.data.blocksByName.dirt.defaultState,
      );
    }
    const heightmaps = this.data.version[">="]("1.21.5") ? [] : nbt.comp({});
    const light = {
      ...column.dumpLight(),
      skyLight: [],
      blockLight: [],
      skyLightMask: [],
      blockLightMask: [],
    };
    this.send("map_chunk", { x: 0, z: 0, heightmaps, chunkData: column.dump(), blockEntities: [], ...light });
    this.place();
    this.sendInventory();
    this.send("update_health", { health: 20, food: 20, foodSaturation: 5 });
  }
}

function toNbt(component: object): object {
  const fields = Object.entries(component).map(([key, value]) => [
    key,
    Array.isArray(value) ? nbt.list(nbt.comp(value.map(toNbt))) : nbt.string(value),
  ]);
  return Object.fromEntries(fields);
}
