/** Carries bytes between a bot's process and a server for one connection, and tracks the job under way. */
import type { BotEvent, PlacedBlock, SayRequest } from "../wire/bot.ts";
import { type Answer, type Job, type Question, type StartRecord, TICK_MS, takeBytes } from "../wire/pipe.ts";
import type { Peer } from "../wire/world.ts";
import type { BotProcess } from "./botProcess.ts";
import type { EventLog } from "./eventLog.ts";
import { messageOf, refused } from "./failure.ts";
import type { Account, GameServer } from "./gameServer.ts";

const CHAT_LINES_KEPT = 200;

/** The process or the connection is gone. The message says why. */
export class LinkLost extends Error {}

interface Work extends PromiseWithResolvers<unknown> {
  job: Job;
  begun: boolean;
  stopped?: boolean;
  /** How many of the bot's events must be answered before a lock-step world goes on. */
  awaitedEvents?: number;
}

/** The progress of the latest job, kept so that an interrupted program still gets an outcome. */
interface Progress {
  startRecord: StartRecord | null;
  chat: string[];
  gameMs: number;
}

export class Link {
  readonly process: BotProcess;
  work: Work | null = null;
  progress: Progress = { startRecord: null, chat: [], gameMs: 0 };
  lost: string | null = null;
  /** What the bot is to say in its next tick. */
  readonly toSay: SayRequest[] = [];
  private readonly events: EventLog;
  private readonly serverEnd: Peer;
  private readonly live: boolean;
  private readonly account: Account | null;
  private readonly notePlaced: (blocks: PlacedBlock[]) => void;
  private readonly noteSeen: (answer: Answer) => void;
  private inbox: Buffer[] = [];
  private closeCause: string | null = null;

  constructor(
    process: BotProcess,
    server: GameServer,
    account: Account | null,
    name: string,
    events: EventLog,
  ) {
    this.events = events;
    this.notePlaced = (blocks) => server.placements.add(name, blocks);
    this.noteSeen = ({ seen }) => seen && server.sightings.add(name, seen);
    this.process = process;
    this.live = server.pace.live;
    this.account = account;
    this.serverEnd = server.connect({
      write: (bytes) => this.inbox.push(bytes),
      close: (cause) => {
        this.closeCause ??= cause ?? "the server closed the connection";
      },
    });
  }

  get usable(): boolean {
    return this.lost === null && this.closeCause === null && this.process.exitCause === null;
  }

  /** Asks for something that takes no game time. */
  async ask(question: Question): Promise<unknown> {
    const { answer } = await this.process.ask(question);
    this.noteSeen(answer);
    if (answer.lost) throw new LinkLost(this.close(answer.lost));
    if (answer.failure) throw refused(answer.failure);
    return answer.result;
  }

  /** Queues a job, which begins with a later tick, and resolves to its result. */
  perform(job: Job): Promise<unknown> {
    if (this.lost !== null) return Promise.reject(new LinkLost(this.lost));
    this.progress = { startRecord: null, chat: [], gameMs: 0 };
    this.work = { job, begun: false, ...Promise.withResolvers() };
    return this.work.promise;
  }

  async exchange(mayBeginWork: boolean, tickTimeoutSeconds: number): Promise<() => void> {
    const { work, closeCause } = this;
    const job = work && !work.begun && mayBeginWork ? work.job : undefined;
    if (work && job) work.begun = true;
    const stop = work?.begun ? work.stopped : undefined;
    const say = this.toSay.length > 0 ? this.toSay.splice(0) : undefined;
    const isPlain = !job && !stop && !say && !this.live;
    const { answer, bytes } = await this.process.ask(
      isPlain ? null : { kind: "tick", job, stop, say, wallClockMs: this.live ? Date.now() : undefined },
      takeBytes(this.inbox),
      work?.begun && work.job.kind === "run" ? tickTimeoutSeconds : undefined,
    );
    if (answer.sessionHash) {
      await this.account?.announce(answer.sessionHash).catch((error) => this.close(messageOf(error)));
    }
    return () => {
      if (this.lost !== null) return;
      if (bytes.length > 0) this.serverEnd.write(bytes);
      if (answer.placed) this.notePlaced(answer.placed);
      this.noteSeen(answer);
      if (answer.events) this.noteEvents(answer.events);
      if (answer.online) this.events.noteOnline(answer.online);
      this.note(answer);
      // Prefer the bot's cause: only it can read a kick's reason, which says more than a closed socket.
      const cause = answer.lost ?? closeCause;
      if (cause) this.close(cause);
    };
  }

  /** Closes the connection and fails the job under way. Returns the cause given to the first call. */
  close(cause: string): string {
    if (this.lost === null) {
      this.lost = cause;
      this.serverEnd.close();
      this.work?.reject(new LinkLost(cause));
      this.work = null;
      this.events.wake();
    }
    return this.lost;
  }

  private noteEvents(events: BotEvent[]): void {
    const count = this.events.add(events);
    if (this.work?.job.kind !== "run") return;
    const attended = this.work.job.request.attended.map((name) => name.toLowerCase());
    if (events.some(({ utterance }) => utterance && attended.includes(utterance.speaker.toLowerCase())))
      this.work.awaitedEvents = count;
  }

  private note({ startRecord, chat, result, failure }: Answer): void {
    const { work, progress } = this;
    if (!work?.begun) return;
    progress.gameMs += TICK_MS;
    progress.startRecord ??= startRecord ?? null;
    if (chat) progress.chat = [...progress.chat, ...chat].slice(-CHAT_LINES_KEPT);
    if (result === undefined && failure === undefined) return;
    this.work = null;
    if (failure === undefined) work.resolve(result);
    else work.reject(refused(failure));
  }
}
