/**
 * A Minecraft client whose socket is the bridge's pipe.
 *
 * Mineflayer, and so a program, gets only `relay`. Whatever is emitted there never reaches the tap, and
 * whatever is written there is checked.
 */
import { EventEmitter } from "node:events";
import { Duplex } from "node:stream";
import minecraftData from "minecraft-data";
import protocol, { type Client } from "minecraft-protocol";
import { type Login, takeBytes } from "../wire/pipe.ts";
import { interceptEvents } from "./patches/clientEvents.ts";
import { Framing } from "./patches/framing.ts";
import { useProfile } from "./patches/profile.ts";
import { Refusal } from "./sandbox/refusal.ts";
import { Channel, type FromServer, type Tap, type ToServer, type WireStack } from "./tap.ts";
import { Voice } from "./voice.ts";

const MAX_PACKETS_PER_TICK = 2000;
const FORBIDDEN_PACKETS =
  /^(chat|set_creative_slot|(set|lock)_difficulty|change_gamemode|set_game_rule|update_(command|structure|jigsaw)|generate_structure)/;

interface PacketReader {
  parsePacketBuffer(type: string, bytes: Buffer): { data: { params: unknown } };
}

export class Connection implements Tap {
  readonly fromServer = new Channel<FromServer>();
  readonly toServer = new Channel<ToServer>();
  readonly voice = new Voice((message) => this.client.chat(message));
  readonly emptyCursor: WireStack;
  readonly client: Client;
  readonly relay: Client;
  sessionHash: string | undefined;
  /** Sees each packet that is written to `relay`, and throws to refuse it. */
  guard: ((name: string, bytes: Buffer) => void) | undefined;
  private readonly socket: Duplex;
  private readonly framing: Framing;
  private readonly outbox: Buffer[] = [];
  private packetsSent = 0;

  constructor(login: Login, onError: (error: unknown) => void) {
    this.socket = new Duplex({
      read() {},
      write: (bytes, _, done) => {
        this.outbox.push(bytes);
        done();
      },
    });
    const { name, host, port, version, profile } = login;
    const hashesClicks = "HashedSlot" in minecraftData(version).protocol.types;
    this.emptyCursor = hashesClicks ? null : { present: false, itemCount: 0 };
    const onHash = (hash: string) => {
      this.sessionHash = hash;
    };
    this.client = protocol.createClient({
      ...{ username: name, host, port, version, hideErrors: true },
      validateChannelProtocol: false,
      // The bridge watches a real socket for silence.
      checkTimeoutInterval: 2 ** 30,
      auth: profile ? (client, options) => useProfile(client, options, profile, onHash) : "offline",
      // minecraft-protocol adds its listeners only after this returns.
      connect: (client) => {
        client.setSocket(this.socket as never);
        queueMicrotask(() => client.emit("connect"));
      },
    });
    this.framing = new Framing(this.client, this.socket);
    this.relay = this.createRelay(onError);
  }

  get broken(): boolean {
    return this.client.serializer.destroyed || this.client.deserializer.destroyed;
  }

  receive(bytes: Buffer): void {
    this.framing.receive(bytes);
  }

  /** Returns the bytes written in this tick, and empties the outbox. */
  drain(): Buffer {
    this.packetsSent = 0;
    return takeBytes(this.outbox);
  }

  send(name: string, params: object): void {
    this.client.write(name, params);
  }

  /** Returns the fields of a packet to the server, as the server will read them. */
  readBack(bytes: Buffer): unknown {
    const { proto } = this.client.serializer as unknown as { proto: PacketReader };
    return proto.parsePacketBuffer("packet", bytes).data.params;
  }

  private createRelay(onError: (error: unknown) => void): Client {
    const { client } = this;
    const relay = new EventEmitter().setMaxListeners(0);
    client.on("error", () => {});
    interceptEvents(
      client,
      (name, args, deliver) => {
        const goesOn = this.fromServer.pass(name, args[0]);
        deliver(name, ...args);
        if (goesOn) relay.emit(name, ...args);
      },
      onError,
    );
    for (const key of ["state", "username", "uuid", "version"] as const) {
      Object.defineProperty(relay, key, { get: () => client[key] });
    }
    return Object.assign(relay, {
      write: (name: string, params: object) => this.writeChecked(String(name), params),
      chat: (message: string) => this.voice.say(String(message)),
      registerChannel: client.registerChannel.bind(client),
      writeChannel: client.writeChannel.bind(client),
      end() {
        throw new Refusal("A program may not disconnect the bot.");
      },
    }) as unknown as Client;
  }

  private writeChecked(name: string, params: object): void {
    if (FORBIDDEN_PACKETS.test(name)) throw new Refusal(`A program may not send the packet ${name}.`);
    if (++this.packetsSent > MAX_PACKETS_PER_TICK) {
      throw new Refusal(`More than ${MAX_PACKETS_PER_TICK} packets in one tick. Await each action.`);
    }
    // Serialised here, so that bad values throw at the caller and do not break the client's stream.
    const packet = this.client.serializer.createPacketBuffer({ name, params });
    this.guard?.(name, packet);
    this.toServer.pass(name, params);
    const bytes = this.framing.send(packet);
    if (bytes) this.outbox.push(bytes);
  }
}
