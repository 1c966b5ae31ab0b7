import { registry, VERSION } from "../../gamedata/registry.ts";
import { nextPacket } from "../../wire/packets.ts";
import { takeBytes } from "../../wire/pipe.ts";
import type { Peer } from "../../wire/world.ts";
import type { Player } from "../entities/player.ts";
import type { Server } from "../server.ts";
import { type Text, translate } from "../text.ts";
import { decode, encode, type Packet, type ProtocolState } from "./packets.ts";
import { join, leave, MAX_PLAYERS } from "./session.ts";

const LOGIN_TICKS = 600;

/** The server's end of one client's byte stream. Packets are handled as they arrive; replies wait for `flush`. */
export class Connection implements Peer {
  private readonly server: Server;
  private readonly client: Peer;
  private readonly openedAt: number;
  private state: ProtocolState = "handshaking";
  private unread: Buffer = Buffer.alloc(0);
  private readonly unsent: Buffer[] = [];
  private player: Player | null = null;
  private closed = false;

  constructor(server: Server, client: Peer) {
    this.server = server;
    this.client = client;
    this.openedAt = server.age;
  }

  write(bytes: Buffer): void {
    if (this.closed) return;
    this.unread = this.unread.length === 0 ? bytes : Buffer.concat([this.unread, bytes]);
    try {
      for (let next = nextPacket(this.unread); next && !this.closed; next = nextPacket(this.unread)) {
        this.unread = next.rest;
        this.handle(decode(this.state, next.body));
      }
    } catch (error) {
      // As in vanilla, a packet that cannot be read or handled disconnects its sender, and no one else.
      this.kick(translate("disconnect.genericReason", `Internal Exception: ${error}`));
    }
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    if (this.player) leave(this.player);
  }

  kick(reason: Text): void {
    if (this.state === "play") this.send("kick_disconnect", { reason: JSON.stringify(reason) });
    if (this.state === "login") this.send("disconnect", { reason: JSON.stringify(reason) });
    this.close();
  }

  send(name: string, params: object): void {
    this.sendEncoded(encode(name, params, this.state));
  }

  sendEncoded(frame: Buffer): void {
    if (!this.closed) this.unsent.push(frame);
  }

  /** Writes the queued packets to the client, and returns whether the connection is still open. */
  flush(): boolean {
    if (!this.player && this.server.age - this.openedAt > LOGIN_TICKS)
      this.kick(translate("multiplayer.disconnect.slow_login"));
    const { unsent, closed } = this;
    if (unsent.length > 0) this.client.write(takeBytes(unsent));
    if (closed) this.client.close();
    return !closed;
  }

  private handle({ name, params }: Packet): void {
    if (this.player) this.player.level.hooks.receive(this.player, name, params);
    else if (name === "set_protocol") this.handleHandshake(params as Handshake);
    else if (name === "ping_start") this.send("server_info", { response: JSON.stringify(this.status()) });
    else if (name === "login_start") this.logIn((params as { username: string }).username);
    else {
      if (name === "ping") this.send("ping", params as object);
      this.close();
    }
  }

  private handleHandshake({ protocolVersion, nextState }: Handshake): void {
    this.state = nextState === 1 ? "status" : "login";
    if (this.state === "login" && protocolVersion !== registry.version.version) {
      this.kick(translate("multiplayer.disconnect.incompatible", VERSION));
    }
  }

  private status(): object {
    return {
      version: { name: VERSION, protocol: registry.version.version },
      players: { max: MAX_PLAYERS, online: this.server.players.length },
      description: { text: "voyager-py embedded world" },
      enforcesSecureChat: false,
    };
  }

  private logIn(username: string): void {
    this.server.playerNamed(username)?.connection.kick(translate("multiplayer.disconnect.duplicate_login"));
    if (!/^\w{1,16}$/.test(username)) this.kick({ text: "A name is 1 to 16 letters, digits or underscores" });
    else if (this.server.players.length >= MAX_PLAYERS)
      this.kick(translate("multiplayer.disconnect.server_full"));
    else {
      this.player = join(this.server, this, username, (uuid) => {
        this.send("success", { uuid, username, properties: [] });
        this.state = "play";
      });
    }
  }
}

interface Handshake {
  protocolVersion: number;
  nextState: number;
}
