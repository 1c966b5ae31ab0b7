/** Bot processes that have loaded Mineflayer and wait for a bot, so that joining a world is quick. */
import { BotProcess } from "./botProcess.ts";
import { refused } from "./failure.ts";

const MAX_IDLE = 2;
/** Processes beyond `MAX_IDLE` are kept this long, since many worlds may be reset at the same moment. */
const SURPLUS_MS = 15_000;

export class ProcessPool {
  private idle = [new BotProcess()];
  private readonly trimTimer = setTimeout(() => this.trim(), SURPLUS_MS);

  take(): BotProcess {
    this.idle = this.idle.filter((child) => child.exitCause === null);
    return this.idle.pop() ?? new BotProcess();
  }

  /** Starts a process for the next bot unless one is idle, and returns it. */
  prepare(): BotProcess {
    const child = this.take();
    this.idle.push(child);
    return child;
  }

  async release(child: BotProcess): Promise<void> {
    const { answer } = await child.ask({ kind: "leave" });
    if (answer.failure) return child.kill("it could not leave its world");
    this.idle.push(child);
    this.trimTimer.refresh();
  }

  /** Lists the primitives and globals. Only a bot's process loads them, so an idle one is asked. */
  async describeApi(): Promise<unknown> {
    this.prepare();
    // The first is never trimmed while it answers.
    const { result, failure, lost } = (await this.idle[0].ask({ kind: "api" })).answer;
    if (!result) throw refused(`Cannot list the primitives: ${failure ?? lost}`);
    return result;
  }

  private trim(): void {
    for (const child of this.idle.splice(MAX_IDLE)) child.kill("it was no longer needed");
  }
}
