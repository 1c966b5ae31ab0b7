/** An embedded world in the bridge, with its pace and perhaps a TCP port. */
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { EMBEDDED_VERSION } from "../wire/pipe.ts";
import type { EmbeddedWorld, Peer, SavedWorld, WorldSettings } from "../wire/world.ts";
import { createWorld } from "../world/world.ts";
import { badRequest, messageOf, refused } from "./failure.ts";
import { everyTick, LockStep, type Pace, RealTime } from "./pace.ts";
import type { Client, Place } from "./place.ts";

/** One tick takes a command's effect to the bots, and one more brings back their answer to it. */
const TICKS_AFTER_COMMAND = 2;

export class HostedWorld implements Place {
  readonly label = "the embedded world";
  readonly host = "127.0.0.1";
  readonly port = 25565;
  readonly version = EMBEDDED_VERSION;
  readonly rejoinDelays = [0, 0];
  readonly pace: Pace;
  private readonly world: EmbeddedWorld;
  private readonly sockets = new Set<Socket>();
  private listener: Server | null = null;
  private closed = false;

  constructor(settings: WorldSettings, saved: SavedWorld | null, live: boolean) {
    this.world = createWorld(settings, saved ?? undefined);
    this.pace = live ? new RealTime() : new LockStep(() => this.world.tick());
  }

  /** Returns the port that was bound, if one was asked for. */
  async open(host: string, port: number | null): Promise<number | null> {
    if (port !== null) {
      this.listener = createServer({ noDelay: true }, (socket) => this.serve(socket)).listen(port, host);
      await once(this.listener, "listening").catch((error) => {
        throw badRequest(`Cannot serve the world on ${host}:${port}: ${messageOf(error)}`);
      });
    }
    if (this.pace.live) {
      void everyTick(
        () => !this.closed,
        () => this.world.tick(),
      );
    }
    return (this.listener?.address() as AddressInfo | undefined)?.port ?? null;
  }

  async signIn(): Promise<null> {
    return null;
  }

  connect(client: Client): Peer {
    return this.world.accept(client);
  }

  async command(text: string): Promise<string> {
    let output: string;
    try {
      output = this.world.command(text);
    } catch (error) {
      throw refused(`The command "${text}" failed: ${messageOf(error)}`);
    }
    await this.pace.pass(TICKS_AFTER_COMMAND);
    return output;
  }

  save(): SavedWorld {
    return this.world.save();
  }

  close(): void {
    this.closed = true;
    this.listener?.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private serve(socket: Socket): void {
    const peer = this.world.accept({ write: (bytes) => socket.write(bytes), close: () => socket.end() });
    this.sockets.add(socket);
    socket.on("data", (bytes: Buffer) => peer.write(bytes));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      this.sockets.delete(socket);
      peer.close();
    });
  }
}
