/**
 * Who drives the body. Everything that the body does waits here between ticks, so this one place can park
 * a program while a reflex drives, and can end a program's work. The driver follows the chain of awaits,
 * which lets a reflex call the same functions as a program.
 */
import { AsyncLocalStorage } from "node:async_hooks";

export class Halted extends Error {
  override name = "Halted";
}

interface Wait {
  driver: object;
  condition: () => boolean;
  ticksLeft: number;
  resolve: (met: boolean) => void;
  reject: (error: unknown) => void;
}

const PROGRAM = {};
const caller = new AsyncLocalStorage<object>();

export class Control {
  /** Rises at each take-over, hand-back and change of dimension. Work that sees it change can no longer trust its plan. */
  handovers = 0;
  halts = 0;
  /** How many ticks reflexes have driven for. */
  lentTicks = 0;
  private readonly drivers = [PROGRAM];
  private readonly waits = new Set<Wait>();
  private delicateJobs = 0;

  get takenOver(): boolean {
    return this.drivers.length > 1;
  }

  get isMyTurn(): boolean {
    return this.callingDriver() === this.drivers.at(-1);
  }

  async until(condition: () => boolean, ticks: number): Promise<boolean> {
    const driver = this.callingDriver();
    if (this.isMyTurn && condition()) return true;
    return new Promise((resolve, reject) => {
      this.waits.add({ driver, condition, ticksLeft: ticks, resolve, reject });
    });
  }

  tick(): void {
    if (this.takenOver) this.lentTicks++;
    for (const wait of this.waits) {
      if (wait.driver !== this.drivers.at(-1) && this.drivers.includes(wait.driver)) continue;
      try {
        const met = wait.condition();
        if (!met && --wait.ticksLeft > 0) continue;
        wait.resolve(met);
      } catch (error) {
        wait.reject(error);
      }
      this.waits.delete(wait);
    }
  }

  /** Ends the program's waits, and with `reflexesToo` everybody's. */
  halt(reason: string, reflexesToo: boolean): void {
    this.halts++;
    for (const wait of this.waits) {
      if (!reflexesToo && wait.driver !== PROGRAM) continue;
      this.waits.delete(wait);
      wait.reject(new Halted(reason));
    }
  }

  async takeOver<T>(job: () => Promise<T>): Promise<T> {
    // A driver changes only between ticks, when the one before has come to a wait.
    do await new Promise((resolve) => setTimeout(resolve, this.delicateJobs > 0 ? 50 : 0));
    while (this.delicateJobs > 0);
    const driver = {};
    this.drivers.push(driver);
    this.handovers++;
    try {
      return await caller.run(driver, job);
    } finally {
      this.drivers.splice(this.drivers.indexOf(driver), 1);
      this.handovers++;
    }
  }

  async uninterrupted<T>(job: () => Promise<T>): Promise<T> {
    await this.until(() => true, 1);
    this.delicateJobs++;
    try {
      return await job();
    } finally {
      this.delicateJobs--;
    }
  }

  private callingDriver(): object {
    const driver = caller.getStore();
    return driver && this.drivers.includes(driver) ? driver : PROGRAM;
  }
}
