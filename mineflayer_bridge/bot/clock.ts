/**
 * Virtual time. Importing this replaces the timers, `Date`, `performance.now` and `Math.random`, so it
 * comes before Mineflayer. Time moves only in `tick`, in lock-step and on a real server alike.
 */
import { performance } from "node:perf_hooks";
import { TICK_MS } from "../wire/pipe.ts";
import { settle } from "./settle.ts";

const LOCK_STEP_EPOCH = Date.UTC(2024, 0, 1);

export const realNow = performance.now.bind(performance);

let now = 0;
let epoch = LOCK_STEP_EPOCH;
let randomState = 0;
let timersMade = 0;
let nextTickWaiters: (() => void)[] = [];
const timers = new Set<Timer>();

export class Timer {
  readonly id = ++timersMade;
  readonly callback: () => void;
  readonly delay: number;
  readonly repeats: boolean;
  due = 0;

  constructor(callback: () => void, delay: number | undefined, repeats: boolean) {
    this.callback = callback;
    this.delay = Math.max(1, Math.ceil(Number(delay)) || 1);
    this.repeats = repeats;
    this.refresh();
  }

  refresh(): this {
    this.due = now + this.delay;
    timers.add(this);
    return this;
  }

  cancel(): void {
    timers.delete(this);
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }
}

/** Milliseconds of game time since the bot began to join. */
export function gameNow(): number {
  return now;
}

export function resetClock(): void {
  [now, epoch, timersMade, nextTickWaiters] = [0, LOCK_STEP_EPOCH, 0, []];
  timers.clear();
}

export function seedRandom(seed: number): void {
  randomState = seed | 0;
}

/** The seed that would give the random numbers still to come. */
export function randomSeed(): number {
  return randomState;
}

/** Keeps the date up with the wall clock, but never sets it back: servers kick for a chat timestamp that falls. */
export function setDate(wallClockMs: number): void {
  epoch = Math.max(epoch, wallClockMs - now);
}

/** Resolves once the next tick's packets have been handled. */
export function nextTick(): Promise<void> {
  return new Promise((resolve) => nextTickWaiters.push(resolve));
}

/** Waits for at most `ms` of game time, and returns whether the condition came true. */
export async function until(condition: () => boolean, ms: number): Promise<boolean> {
  const deadline = now + ms;
  while (!condition() && now < deadline) await nextTick();
  return condition();
}

export function tick(onError: (error: unknown) => void): void {
  if (nextTickWaiters.length > 0) {
    for (const resolve of nextTickWaiters.splice(0)) resolve();
    settle();
  }
  const end = now + TICK_MS;
  for (let timer = earliest(end); timer; timer = earliest(end)) {
    now = timer.due;
    if (timer.repeats) timer.refresh();
    else timer.cancel();
    try {
      timer.callback();
    } catch (error) {
      onError(error);
    }
    settle();
  }
  now = end;
}

function earliest(limit: number): Timer | undefined {
  let first: Timer | undefined;
  for (const timer of timers) if (timer.due <= limit && (!first || timer.due < first.due)) first = timer;
  return first;
}

/** Returns the next number of the seeded generator, Mulberry32. */
function random(): number {
  randomState = (randomState + 0x6d2b79f5) | 0;
  let bits = Math.imul(randomState ^ (randomState >>> 15), 1 | randomState);
  bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

type Callback = (...args: unknown[]) => void;
const start =
  (repeats: boolean) =>
  (callback: Callback, delay?: number, ...args: unknown[]) =>
    new Timer(() => callback(...args), delay, repeats);
const cancel = (timer: unknown) => timers.delete(timer as Timer);

Date.now = () => epoch + now;
Math.random = random;
performance.now = gameNow;
Object.assign(globalThis, {
  setTimeout: start(false),
  setInterval: start(true),
  setImmediate: (callback: Callback, ...args: unknown[]) => start(false)(callback, 1, ...args),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
  Date: new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length ? args : [Date.now()], target),
  }),
});
