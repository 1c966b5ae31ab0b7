/**
 * minecraft-protocol finds the end of what it has received by throwing an error, stack trace and all, and here
 * that happens on every tick. It also passes each packet through three streams, which costs more than reading it.
 * This cuts the bytes into the same packets without an error, and goes around the streams where they change nothing.
 */
import type { Duplex, Transform } from "node:stream";
import type { Client } from "minecraft-protocol";
import { nextPacket, withLength } from "../../wire/packets.ts";
import { NO_BYTES } from "../../wire/pipe.ts";

interface Insides {
  state: string;
  splitter: Transform;
  framer: Transform;
  deserializer: Transform & { parsePacketBuffer(body: Buffer): object };
  cipher: Transform | null;
  compressor: Transform | null;
}

const isEmpty = (stream: Duplex) => stream.readableLength === 0 && stream.writableLength === 0;

export class Framing {
  private readonly client: Client & Insides;
  private readonly socket: Duplex;
  private unread = NO_BYTES;
  private isDirect = false;

  constructor(client: Client, socket: Duplex) {
    this.client = client as Client & Insides;
    this.socket = socket;
    const { splitter } = this.client;
    splitter._transform = (bytes: Buffer, _, done) => {
      this.add(bytes);
      for (let packet = nextPacket(this.unread); packet; packet = nextPacket(this.unread)) {
        this.unread = packet.rest;
        splitter.push(packet.body);
      }
      done();
    };
  }

  receive(bytes: Buffer): void {
    const { client, socket } = this;
    // Only a login can turn on encryption or compression.
    this.isDirect ||=
      client.state === "play" &&
      !client.cipher &&
      !client.compressor &&
      !client.deserializer.destroyed &&
      [socket, client.splitter, client.deserializer].every(isEmpty);
    if (!this.isDirect) return void socket.push(bytes);
    this.add(bytes);
    for (let parsed = this.parseNext(); parsed; parsed = this.parseNext())
      client.deserializer.emit("data", parsed);
  }

  /** Returns the bytes to send for a packet, or null if the client's streams have taken it. */
  send(body: Buffer): Buffer | null {
    if (this.isDirect && isEmpty(this.client.framer)) return withLength(body);
    this.client.writeRaw(body);
    return null;
  }

  private add(bytes: Buffer): void {
    this.unread = this.unread.length === 0 ? bytes : Buffer.concat([this.unread, bytes]);
  }

  private parseNext(): object | null {
    try {
      const packet = nextPacket(this.unread);
      if (!packet) return null;
      const parsed = this.client.deserializer.parsePacketBuffer(packet.body);
      this.unread = packet.rest;
      return parsed;
    } catch {
      // The streams know which packets to skip, and which to report.
      const { unread } = this;
      this.unread = NO_BYTES;
      this.isDirect = false;
      this.socket.push(unread);
      return null;
    }
  }
}
