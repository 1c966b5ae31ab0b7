/** A bare protocol client that steps an embedded world by hand, to test the server's own rules. */
import protocol from "minecraft-protocol";
import { Vec3 } from "vec3";
import { registry, VERSION } from "../../gamedata/registry.ts";
import { nextPacket, writeVarInt } from "../../wire/packets.ts";
import { type SavedWorld, worldSettings } from "../../wire/world.ts";
import { FACES } from "../../world/blocks/geometry.ts";
import { encode } from "../../world/net/packets.ts";
import { toWire } from "../../world/windows/stack.ts";
import { createWorld, type World } from "../../world/world.ts";

/** Where feet stand in the flat world. */
export const GROUND = -60;

const KEEP_ALIVE_ID = encode("keep_alive", { keepAliveId: 0n })[1];

export function flatWorld(settings = {}, saved?: SavedWorld): World {
  const defaults = { seed: 1, terrain: "flat", view_distance: 2, spawn_mobs: false };
  return createWorld(worldSettings.parse({ ...defaults, ...settings }), saved);
}

export function run(world: World, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.tick();
}

export class Client {
  world: World;
  name: string;
  server;
  closed = false;
  answersKeepAlives = true;
  /** Every byte received. */
  stream: Buffer[] = [];
  private unread: Buffer[] = [];
  private loggedIn = false;
  private serializer;

  /** Joins, and stands on the ground at the spawn point. */
  constructor(world: World, name = "alex", protocolVersion = registry.version.version) {
    this.world = world;
    this.name = name;
    this.server = world.accept({
      write: (bytes) => {
        this.stream.push(bytes);
        this.unread.push(bytes);
        if (this.answersKeepAlives) this.answerKeepAlive(bytes);
      },
      close: () => {
        this.closed = true;
      },
    });
    this.enter("handshaking");
    this.send("set_protocol", { protocolVersion, serverHost: "", serverPort: 0, nextState: 2 });
    this.enter("login");
    this.send("login_start", { username: name });
    this.enter("play");
    world.tick();
    if (this.player) this.settle();
  }

  /** The server's record of this client. */
  get player() {
    return this.world.server.playerNamed(this.name);
  }

  send(name: string, params: object): void {
    const body = this.serializer.createPacketBuffer({ name, params });
    const length = Buffer.alloc(3);
    this.server.write(Buffer.concat([length.subarray(0, writeVarInt(length, 0, body.length)), body]));
  }

  /** Runs a tick, then returns the packets received since the last call. */
  receive() {
    this.world.tick();
    const packets = [];
    let bytes = Buffer.concat(this.unread.splice(0));
    while (bytes.length > 0) {
      const used = bytes.findIndex((byte) => byte < 128) + 1;
      const length = bytes.subarray(0, used).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
      const parser = protocol.createDeserializer({
        state: this.loggedIn ? "play" : "login",
        version: VERSION,
      });
      const { name, params } = parser.parsePacketBuffer(bytes.subarray(used, used + length)).data;
      packets.push({ ...params, packet: name });
      this.loggedIn ||= name === "success";
      bytes = bytes.subarray(used + length);
    }
    return packets;
  }

  /** Like `receive`, keeping only packets of the given kinds. */
  received(...names: string[]) {
    return this.receive().filter(({ packet }) => names.includes(packet));
  }

  /** Confirms the latest teleport and stands there. */
  settle(): void {
    if (this.player.isTeleporting) this.send("teleport_confirm", { teleportId: this.player.teleports.sent });
    this.send("flying", { onGround: true });
  }

  teleport(x: number, y: number, z: number): void {
    this.world.command(`tp ${this.name} ${x} ${y} ${z}`);
    this.settle();
    this.world.tick();
  }

  move(x: number, y: number, z: number, onGround = true): void {
    this.send("position", { x, y, z, onGround });
  }

  look(yaw: number, pitch = 0): void {
    this.send("look", { yaw, pitch, onGround: true });
  }

  /** Puts items in the main hand. */
  hold(item: string, count = 1): void {
    this.world.command(`item replace entity ${this.name} weapon.mainhand with ${item} ${count}`);
  }

  /** Starts digging, and claims to have finished after some ticks. */
  dig(location: Vec3, ticks: number): void {
    this.send("block_dig", { status: 0, location, face: 1, sequence: 0 });
    run(this.world, ticks);
    this.send("block_dig", { status: 2, location, face: 1, sequence: 0 });
  }

  /** A right click on a block. */
  use(location: Vec3, face = "up", { x, y, z } = new Vec3(0.5, 0.5, 0.5)): void {
    const cursor = { cursorX: x, cursorY: y, cursorZ: z, insideBlock: false };
    this.send("block_place", { hand: 0, location, direction: FACES.indexOf(face), ...cursor, sequence: 0 });
  }

  useItem(hand = 0): void {
    this.send("use_item", { hand, sequence: 0 });
  }

  /** A click in the open window that predicts nothing, unless `prediction` does. */
  click(slot: number, mouseButton = 0, mode = 0, prediction = {}): void {
    const { id: windowId, stateId } = this.player.window;
    const nothing = { changedSlots: [], cursorItem: toWire(null) };
    this.send("window_click", { windowId, stateId, slot, mouseButton, mode, ...nothing, ...prediction });
  }

  say(text: string, timestamp = 0n): void {
    const unsigned = { timestamp, salt: 0n, acknowledged: Buffer.alloc(3) };
    if (!text.startsWith("/")) this.send("chat_message", { message: text, offset: 0, ...unsigned });
    else
      this.send("chat_command", {
        command: text.slice(1),
        argumentSignatures: [],
        messageCount: 0,
        ...unsigned,
      });
  }

  count(item: string): number {
    return this.player.inventory.slots.reduce(
      (sum, stack) => sum + (stack?.item === item ? stack.count : 0),
      0,
    );
  }

  private answerKeepAlive(bytes: Buffer): void {
    for (let next = nextPacket(bytes); next; next = nextPacket(next.rest)) {
      if (next.body[0] === KEEP_ALIVE_ID)
        this.send("keep_alive", { keepAliveId: next.body.readBigInt64BE(1) });
    }
  }

  private enter(state: string): void {
    this.serializer = protocol.createSerializer({ state, version: VERSION });
  }
}
