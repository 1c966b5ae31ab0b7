/**
 * Keeps one bot in the game: starts its process, connects it, and rejoins after a crash or a lost connection.
 */
import { setTimeout } from "node:timers/promises";
import type {
  Activity,
  AnswerRequest,
  JoinRequest,
  ListenReply,
  ListenRequest,
  PictureRequest,
  ProgramError,
  RunRequest,
  SayRequest,
} from "../wire/bot.ts";
import type { Job, Login } from "../wire/pipe.ts";
import { EventLog } from "./eventLog.ts";
import { HttpError, messageOf, refused, unreachable } from "./failure.ts";
import type { GameServer } from "./gameServer.ts";
import { Link, LinkLost } from "./link.ts";
import type { Participant } from "./pace.ts";
import type { ProcessPool } from "./processPool.ts";

/** One tick takes a line to the server, and one more to the other players. */
const TICKS_TO_BE_HEARD = 2;

type Identity = Omit<JoinRequest, "where">;

export class BotSupervisor implements Participant {
  readonly server: GameServer;
  private readonly identity: Identity;
  private readonly pool: ProcessPool;
  private readonly tickTimeoutSeconds: number;
  private readonly events = new EventLog();
  private link: Link | null = null;
  private joining = false;
  private occupied = false;
  private standingBy = false;
  private closed = false;
  /** How many of the events have been dealt with. */
  private answered = 0;
  private rejoining: Promise<Link> | null = null;
  private drawing: Promise<unknown> | null = null;

  constructor(identity: Identity, server: GameServer, pool: ProcessPool, tickTimeoutSeconds: number) {
    this.identity = identity;
    this.server = server;
    this.pool = pool;
    this.tickTimeoutSeconds = tickTimeoutSeconds;
  }

  get name(): string {
    return this.identity.name;
  }

  get state(): Participant["state"] {
    const job = this.link?.work?.job;
    if (job?.kind === "arrive") return "logging in";
    if ((this.link?.work?.awaitedEvents ?? 0) > this.answered) return "answering";
    if (job) return job.kind === "run" ? "working" : "urgent";
    return this.standingBy && !this.joining ? "standing by" : "idle";
  }

  exchange(mayBeginWork: boolean): Promise<() => void> {
    if (!this.link || this.link.lost !== null) return Promise.resolve(() => {});
    return this.link.exchange(mayBeginWork || this.link.work?.job.kind !== "run", this.tickTimeoutSeconds);
  }

  /** `memory` is what the bot remembered in the snapshot that the world was restored from. */
  async join(memory: string | null): Promise<void> {
    this.server.pace.add(this);
    try {
      await this.connectFirst(memory);
    } catch (error) {
      await this.close();
      throw unreachable(`${this.name} cannot join ${this.server.label}: ${messageOf(error)}`);
    }
  }

  observe(kind: "observe" | "peek" = "observe"): Promise<unknown> {
    return this.withLink((link) => link.ask({ kind }));
  }

  /** Refuses while the bot is disconnected, since rejoining would move the world. */
  async picture(request: PictureRequest): Promise<unknown> {
    if (!this.link?.usable || this.joining)
      throw refused(`${this.name} is not connected, so it sees nothing`);
    return this.link.ask({ kind: "picture", request }).catch((error) => {
      throw refused(`${this.name} could not draw a picture: ${messageOf(error)}`);
    });
  }

  /** Begins a picture of this moment, which nothing that happens later can change. */
  draw(request: PictureRequest): void {
    this.drawing = this.picture(request);
    // `takeDrawing` reports it.
    this.drawing.catch(() => {});
  }

  takeDrawing(): Promise<unknown> {
    const { drawing } = this;
    if (!drawing) throw refused(`${this.name} has not been asked to draw`);
    this.drawing = null;
    return drawing;
  }

  /**
   * Returns what the bot remembers, for a snapshot. Null while it is disconnected, since rejoining would move
   * the world.
   */
  async saveMemory(): Promise<string | null> {
    return this.link?.usable && !this.joining ? String(await this.link.ask({ kind: "save" })) : null;
  }

  async command(text: string): Promise<string> {
    return String(
      await this.exclusively(() => this.withLink((link) => this.perform(link, { kind: "command", text }))),
    );
  }

  run(request: RunRequest): Promise<unknown> {
    return this.exclusively(() => {
      this.standingBy = false;
      return this.withLink((link) => this.runOn(link, request));
    });
  }

  /** Ends the program that runs or waits to begin. Returns false if there is none. */
  stop(): boolean {
    const work = this.link?.work;
    if (work?.job.kind !== "run") return false;
    work.stopped = true;
    return true;
  }

  activity(): Activity | null {
    const { link } = this;
    if (link?.work?.job.kind !== "run") return null;
    return { game_seconds: link.progress.gameMs / 1000, chat: link.progress.chat };
  }

  async say(request: SayRequest): Promise<void> {
    (await this.usableLink()).toSay.push(request);
    if (!this.occupied && !this.server.pace.live) await this.server.pace.pass(TICKS_TO_BE_HEARD);
  }

  answer({ count, lines }: AnswerRequest): void {
    this.link?.toSay.push(...lines);
    this.answered = Math.max(this.answered, count);
    this.server.pace.wake();
  }

  async listen({ after, seconds }: ListenRequest): Promise<ListenReply> {
    // A running program finds the loss by itself, and must be the one to rejoin.
    if (!this.occupied) await this.usableLink();
    return this.events.read(after, seconds);
  }

  standBy(): void {
    this.standingBy = true;
    this.server.pace.wake();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.events.wake();
    const released = this.disconnect();
    this.server.pace.remove(this);
    await released;
  }

  /** Runs a program. One that has begun and is cut short is never run again: its outcome reports the loss. */
  private async runOn(link: Link, request: RunRequest): Promise<unknown> {
    const start = performance.now();
    const running = this.perform(link, { kind: "run", request });
    const { progress } = link;
    try {
      return await running;
    } catch (cause) {
      const { startRecord, chat, gameMs } = progress;
      if (!(cause instanceof LinkLost) || !startRecord) throw cause;
      const error: ProgramError =
        link.process.exitCause && !link.process.killedFromOutside
          ? {
              kind: "limit",
              message: `The program was stopped: ${cause.message}`,
              line: null,
              trace: [],
              quotes_program: false,
            }
          : {
              kind: "connection",
              message: this.describeLoss(cause.message),
              line: null,
              trace: [],
              quotes_program: false,
            };
      const wall_seconds = (performance.now() - start) / 1000;
      const interrupted = { startRecord, error, chat, game_seconds: gameMs / 1000, wall_seconds };
      return this.withLink((next) => this.perform(next, { kind: "recover", interrupted }));
    }
  }

  private perform(link: Link, job: Job): Promise<unknown> {
    const result = link.perform(job);
    this.server.pace.wake();
    return result;
  }

  private async exclusively<T>(act: () => Promise<T>): Promise<T> {
    if (this.occupied) throw new HttpError(409, `${this.name} is already running a program`);
    this.occupied = true;
    try {
      return await act();
    } finally {
      this.occupied = false;
    }
  }

  /** Calls `act` with a working link, and tries again on a new link if that one turns out to be lost. */
  private async withLink<T>(act: (link: Link) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await act(await this.usableLink());
      } catch (error) {
        if (!(error instanceof LinkLost)) throw error;
        if (tries === 3) throw unreachable(this.describeLoss(error.message));
      }
    }
  }

  private async usableLink(): Promise<Link> {
    if (!this.rejoining && this.link?.usable) return this.link;
    this.rejoining ??= this.rejoin().finally(() => {
      this.rejoining = null;
    });
    return this.rejoining;
  }

  /** Tries again only if the server found the login too soon after another. */
  private async connectFirst(memory: string | null): Promise<Link> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.connect([], memory);
      } catch (error) {
        if (tries === 3 || !this.server.logins?.noteFailure(messageOf(error))) throw error;
        await this.disconnect();
      }
    }
  }

  private async rejoin(): Promise<Link> {
    const loss = this.link?.lost ?? "the connection broke";
    const notices = this.link?.process.exitCause ? [] : [`${this.describeLoss(loss)}. It has rejoined.`];
    if (/spam/i.test(loss)) notices.push("This server kicks players who chat often. Say less.");
    let cause = loss;
    for (const seconds of this.server.rejoinDelaySeconds) {
      await this.disconnect();
      await setTimeout(seconds * 1000);
      if (this.closed) throw refused(`${this.name} has been closed`);
      try {
        const link = await this.connect(notices);
        this.events.add([{ kind: "rejoined", utterance: null, position: null, dimension: "overworld" }]);
        return link;
      } catch (error) {
        cause = messageOf(error);
      }
    }
    const tries = this.server.rejoinDelaySeconds.length;
    throw unreachable(`${this.describeLoss(loss)}, and ${tries} tries to rejoin failed: ${cause}`);
  }

  private async connect(notices: string[], memory: string | null = null): Promise<Link> {
    const { host, port, version, pace } = this.server;
    this.joining = true;
    try {
      const account = await this.server.signIn();
      const profile = account?.profile ?? null;
      const login: Login = {
        ...this.identity,
        host,
        port,
        version,
        live: pace.live,
        profile,
        notices,
        placed: this.server.placements.of(this.name),
        seen: this.server.sightings.of(this.name),
        restoring: memory !== null,
      };
      const process = this.pool.take();
      const { failure, lost } = (await process.ask({ kind: "join", login })).answer;
      if (!failure && !lost) await this.server.logins?.waitForTurn();
      if (failure || lost || this.closed) {
        process.kill("it could not log in");
        throw new Error(failure ?? lost ?? "it has been closed");
      }
      const link = new Link(process, this.server, account, this.name, this.events);
      this.link = link;
      await this.perform(link, { kind: "arrive" });
      if (memory !== null) await link.ask({ kind: "restore", memory });
      return link;
    } finally {
      this.joining = false;
    }
  }

  private async disconnect(): Promise<void> {
    const { link } = this;
    if (!link) return;
    this.link = null;
    // A program under way may never yield, so its process is not waited for.
    if (link.work?.job.kind === "run") link.process.kill("the bot was closed");
    link.close("the bot was closed");
    if (link.process.exitCause === null) await this.pool.release(link.process);
  }

  private describeLoss(cause: string): string {
    return `${this.name} lost its connection to ${this.server.label}: ${cause}`;
  }
}
