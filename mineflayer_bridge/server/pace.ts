/** Schedules ticks: as soon as the bots are ready (lock-step), or by the wall clock (real time). */
import { setImmediate, setTimeout } from "node:timers/promises";
import { TICK_MS } from "../wire/pipe.ts";
import type { Turn, Turns } from "./turns.ts";

/** After a longer stall, the lost time is dropped and not caught up. */
const MAX_LAG_MS = 250;

export interface Participant {
  /** A login, and `urgent` work such as a command, move a lock-step world although other bots are idle. */
  readonly state: "idle" | "standing by" | "working" | "answering" | "urgent" | "logging in";
  /** Gives the bot its tick. Resolves to a function that passes the bot's answer on to the server. */
  exchange(mayBeginWork: boolean): Promise<() => void>;
}

export interface Pace {
  readonly live: boolean;
  add(participant: Participant): void;
  remove(participant: Participant): void;
  /** To be called when a participant's state has changed. */
  wake(): void;
  /** Resolves when this many more ticks have reached the bots. */
  pass(ticks: number): Promise<void>;
}

/**
 * Ticks only while no bot is idle or answering chat, and applies the bots' answers in the order of joining,
 * so runs repeat.
 */
export class LockStep implements Pace {
  readonly live = false;
  private readonly tickWorld: (forLogin: boolean) => void;
  private participants: Participant[] = [];
  private awaitedTicks: (() => void)[] = [];
  private running = false;
  private readonly shortestTickMs: number;
  private readonly turns: Turns | null;
  private dueMs = 0;
  private readonly viewers: (() => Promise<void>)[] = [];

  /** `speed` caps the game seconds of a wall second while programs run, for a person who watches. */
  constructor(
    tickWorld: (forLogin: boolean) => void,
    speed: number | null = null,
    turns: Turns | null = null,
  ) {
    this.tickWorld = tickWorld;
    this.turns = speed === null ? turns : null;
    this.shortestTickMs = speed === null ? 0 : TICK_MS / speed;
  }

  add(participant: Participant): void {
    this.participants = [...this.participants, participant];
  }

  remove(participant: Participant): void {
    this.participants = this.participants.filter((other) => other !== participant);
    this.wake();
  }

  wake(): void {
    if (!this.running) void this.run();
  }

  async pass(ticks: number): Promise<void> {
    for (let tick = 0; tick < ticks && this.participants.length > 0; tick++) {
      await new Promise<void>((resolve) => {
        this.awaitedTicks.push(resolve);
        this.wake();
      });
    }
  }

  /** While programs run at a capped speed, each tick also waits until `ready` resolves. */
  waitFor(ready: () => Promise<void>): void {
    this.viewers.push(ready);
  }

  private async run(): Promise<void> {
    this.running = true;
    let turn: Turn | undefined;
    while (true) {
      const { participants } = this;
      const states = participants.map(({ state }) => state);
      const forLogin = states.includes("logging in");
      const urgent = forLogin || states.includes("urgent");
      const allAtWork =
        states.includes("working") && !states.includes("idle") && !states.includes("answering") && !urgent;
      if (!allAtWork && !urgent && this.awaitedTicks.length === 0) break;
      if (this.turns && (!turn || turn.isOver)) {
        turn = await this.turns.take();
        continue;
      }
      const awaited = this.awaitedTicks;
      this.awaitedTicks = [];
      this.tickWorld(forLogin);
      // A program begins only when every bot has one, so the moment of its arrival cannot change the run.
      const exchanges = participants.map((participant) => participant.exchange(allAtWork));
      const answers = exchanges.length === 1 ? [await exchanges[0]] : await Promise.all(exchanges);
      if (allAtWork && this.shortestTickMs > 0) await this.throttle();
      for (const passOn of answers) passOn();
      for (const resolve of awaited) resolve();
    }
    turn?.end();
    this.running = false;
  }

  /** Sleeps to keep to `speed`. No game time passes meanwhile, so the run stays the same. */
  private async throttle(): Promise<void> {
    for (const ready of this.viewers) await ready();
    const now = performance.now();
    this.dueMs = Math.max(this.dueMs, now - MAX_LAG_MS) + this.shortestTickMs;
    if (this.dueMs > now) await setTimeout(this.dueMs - now);
  }
}

/** Gives each bot 20 ticks a second, independently of the others. */
export class RealTime implements Pace {
  readonly live = true;
  private readonly participants = new Set<Participant>();

  add(participant: Participant): void {
    this.participants.add(participant);
    void everyTick(
      () => this.participants.has(participant),
      async () => (await participant.exchange(true))(),
    );
  }

  remove(participant: Participant): void {
    this.participants.delete(participant);
  }

  wake(): void {}

  pass(ticks: number): Promise<void> {
    return setTimeout((ticks + 1) * TICK_MS);
  }
}

export async function everyTick(goOn: () => boolean, tick: () => unknown): Promise<void> {
  let dueMs = performance.now();
  while (goOn()) {
    await tick();
    const now = performance.now();
    dueMs = Math.max(dueMs + TICK_MS, now - MAX_LAG_MS);
    await (dueMs > now ? setTimeout(dueMs - now) : setImmediate());
  }
}
