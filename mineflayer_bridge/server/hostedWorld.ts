/** Runs an embedded world in the bridge: ticks it, and optionally serves it on a TCP port. */
import { EMBEDDED_VERSION } from "../wire/pipe.ts";
import type { Peer, SavedWorld, WorldSettings } from "../wire/world.ts";
import { joinPages } from "../world/pages.ts";
import { type Listener, serveOverTcp } from "../world/tcp.ts";
import { createWorld, type World } from "../world/world.ts";
import { badRequest, messageOf, refused } from "./failure.ts";
import type { Client, GameServer } from "./gameServer.ts";
import { everyTick, LockStep, type Pace, RealTime } from "./pace.ts";
import { Placements } from "./placements.ts";
import { Sightings } from "./sightings.ts";
import type { Turns } from "./turns.ts";
import { serveWatch, type Watch } from "./watch/serve.ts";

/** One tick takes a command's effect to the bots, and one more brings back their answer to it. */
const TICKS_AFTER_COMMAND = 2;

export class HostedWorld implements GameServer {
  readonly label = "the embedded world";
  readonly host = "127.0.0.1";
  readonly port = 25565;
  readonly version = EMBEDDED_VERSION;
  readonly rejoinDelaySeconds = [0, 0];
  readonly pace: Pace;
  readonly placements: Placements;
  readonly sightings: Sightings;
  private readonly world: World;
  private listener: Listener | null = null;
  private readonly watches: Watch[] = [];
  /** By name: what the bots of a snapshot remembered, until they join. */
  private readonly botMemories: Map<string, string>;
  private closed = false;

  constructor(
    settings: WorldSettings,
    stored: SavedWorld | null,
    live: boolean,
    speed: number | null,
    turns: Turns | null,
  ) {
    const saved = stored && joinPages(stored);
    this.world = createWorld(settings, saved ?? undefined);
    const state = saved ? JSON.parse(saved.state) : {};
    this.placements = new Placements(state);
    this.sightings = new Sightings(state);
    this.botMemories = new Map(Object.entries(saved?.bots ?? {}));
    this.pace = live ? new RealTime() : new LockStep((forLogin) => this.world.tick(forLogin), speed, turns);
  }

  /**
   * Starts listening if `port` is given, and ticking if the world is live. Returns the port that was bound.
   */
  async open(host: string, port: number | null): Promise<number | null> {
    if (port !== null) {
      this.listener = await serveOverTcp(this.world, port, host).catch((error) => {
        throw badRequest(`Cannot serve the world on ${host}:${port}: ${messageOf(error)}`);
      });
    }
    if (this.pace.live) {
      void everyTick(
        () => !this.closed,
        () => this.world.tick(),
      );
    }
    return this.listener?.port ?? null;
  }

  /** Returns the port of a page that shows what the player `name` sees. */
  async watch(name: string, packages: string): Promise<number> {
    const watch = await serveWatch(this.world.server, name, packages);
    this.watches.push(watch);
    if (this.pace instanceof LockStep) this.pace.waitFor(watch.ready);
    return watch.port;
  }

  async signIn(): Promise<null> {
    return null;
  }

  connect(client: Client): Peer {
    return this.world.accept(client);
  }

  /** Runs each line as a command, all in one tick, so that no bot meets a scene that is half built. */
  async command(text: string): Promise<string> {
    const outputs = text
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => {
        try {
          return this.world.command(line);
        } catch (error) {
          throw refused(`The command "${line}" failed: ${messageOf(error)}`);
        }
      });
    await this.pace.pass(TICKS_AFTER_COMMAND);
    return outputs.join("\n");
  }

  save(): SavedWorld {
    return this.world.save(this.fields());
  }

  notices(): string[] {
    return this.world.notices();
  }

  /** Copies the world, together with the memories of the bots that are in it now. */
  snapshot(botMemories: [name: string, memory: string][]): SavedWorld {
    const waiting = this.world.paused ? this.botMemories : [];
    return {
      ...this.world.snapshot(this.fields()),
      bots: Object.fromEntries([...waiting, ...botMemories]),
    };
  }

  /** Returns a joining bot's memory from the snapshot, or null if there is none or the world has moved on. */
  takeBotMemory(name: string): string | null {
    const memory = this.botMemories.get(name) ?? null;
    this.botMemories.delete(name);
    return this.world.paused && !this.pace.live ? memory : null;
  }

  close(): void {
    this.closed = true;
    this.listener?.close();
    for (const watch of this.watches) watch.close();
  }

  private fields(): object {
    return { ...this.placements.fields(), ...this.sightings.fields() };
  }
}
