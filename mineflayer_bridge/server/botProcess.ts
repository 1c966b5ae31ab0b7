/** A child process that runs one bot at a time, and is killed when it stops answering. */
import { constants } from "node:os";
import { type Answer, frameOf, NO_BYTES, type Question } from "../wire/pipe.ts";
import { readAnswers, writeFrame } from "./botPipe.ts";
import { spawnBotProcess } from "./jail.ts";

/** The time limit of every question except a program's tick. It allows for start-up on a loaded machine. */
const DEFAULT_TIMEOUT_SECONDS = 120;

/** Signals that only another process sends. A crash ends in SIGABRT, SIGSEGV or their like. */
const ENDING_SIGNALS = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"] as const;

export interface Reply {
  answer: Answer;
  bytes: Buffer;
}

interface Waiting {
  resolve: (reply: Reply) => void;
  timeoutSeconds: number;
  /** When the watchdog first saw it. */
  sinceMs: number | null;
}

export class BotProcess {
  /** Why the process ended, or null while it runs. */
  exitCause: string | null = null;
  /** Whether a person or the system ended it, which is no fault of the program that it ran. */
  killedFromOutside = false;
  private readonly child = spawnBotProcess();
  private readonly waiting: Waiting[] = [];
  /** One timer for all questions, since there are thousands a second. */
  private readonly watchdog = setInterval(() => this.killIfLate(), 250);
  private stderrTail = "";

  constructor() {
    const { stdin, stderr } = this.child;
    readAnswers(
      this.child,
      (answer, bytes) => this.waiting.shift()?.resolve({ answer, bytes }),
      (error) => this.kill(`its process broke the pipe's rules (${error.message})`),
    );
    // A write to a dead child fails before "close" can say why it died.
    stdin.on("error", () => {});
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderrTail = (this.stderrTail + text).slice(-8000);
      process.stderr.write(text);
    });
    this.child.on("error", (error) => this.kill(`its process could not start (${error.message})`));
    this.child.on("close", (status, signal) => this.noteExit(status, signal));
  }

  /**
   * Sends a question and returns the reply. If the process ends or takes longer than `timeoutSeconds`, the
   * answer has `lost`; it never rejects. Null asks for a plain tick.
   */
  ask(question: Question | null, bytes = NO_BYTES, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.exitCause !== null) return resolve({ answer: { lost: this.exitCause }, bytes: NO_BYTES });
      this.waiting.push({ resolve, timeoutSeconds, sinceMs: null });
      writeFrame(this.child.stdin, frameOf(question, bytes));
    });
  }

  kill(cause: string): void {
    this.exitCause ??= cause;
    this.child.kill("SIGKILL");
    clearInterval(this.watchdog);
    for (const { resolve } of this.waiting.splice(0))
      resolve({ answer: { lost: this.exitCause }, bytes: NO_BYTES });
  }

  private killIfLate(): void {
    const now = performance.now();
    for (const waiting of this.waiting) {
      waiting.sinceMs ??= now;
      if (now - waiting.sinceMs > waiting.timeoutSeconds * 1000)
        this.kill(`it computed for ${waiting.timeoutSeconds} seconds without letting the game move on`);
    }
  }

  private noteExit(status: number | null, signal: NodeJS.Signals | null): void {
    if (this.exitCause !== null) return;
    const error = status === 1 ? this.stderrTail.match(/^\w*Error.*/gm)?.at(-1) : undefined;
    // bubblewrap reports its child's signal as 128 plus its number. Windows has no signals, and reports 1.
    const ending = ENDING_SIGNALS.find((name) => name === signal || status === 128 + constants.signals[name]);
    const how = ending ?? signal ?? `exit status ${status}`;
    const outOfMemory = /out of memory|invalid (array|table) (length|size)|invalid size/i.test(
      this.stderrTail,
    );
    this.killedFromOutside = ending !== undefined || (status === 1 && !error && !outOfMemory);
    if (this.killedFromOutside) this.kill(`its process was killed from outside (${how})`);
    else this.kill(outOfMemory ? "it ran out of memory" : `its process ended (${error ?? how})`);
  }
}
