/**
 * The bot's end of the pipe. It blocks, since nothing happens in a bot between two questions, and Node's streams would
 * cost it more than an idle tick does.
 */
import { readSync, writeSync } from "node:fs";
import { type Answer, frameOf, frameSplitter, type Question } from "../wire/pipe.ts";

const INPUT = 0;
const OUTPUT = 1;

const PLAIN_TICK: Question = { kind: "tick" };

export class Questions {
  private readonly scratch = Buffer.allocUnsafe(1 << 18);
  private readonly whole: [Question, Buffer][] = [];
  private readonly take = frameSplitter<Question>(PLAIN_TICK, (question, bytes) =>
    this.whole.push([question, bytes]),
  );

  constructor() {
    // Node makes the pipe non-blocking once a library looks at it, and a large answer would then be cut short.
    (process.stdout as unknown as { _handle: { setBlocking(is: boolean): void } })._handle.setBlocking(true);
  }

  /** Waits for a question and its bytes. Returns undefined once the bridge has closed the pipe. */
  next(): [Question, Buffer] | undefined {
    while (this.whole.length === 0) {
      const size = read(this.scratch);
      if (size === 0) return undefined;
      this.take(this.scratch, size);
    }
    return this.whole.shift();
  }
}

export function writeAnswer(answer: Answer | null, bytes?: Buffer): void {
  const frame = frameOf(answer, bytes);
  for (let written = 0; written < frame.length; ) written += writeSync(OUTPUT, frame, written);
}

function read(target: Buffer): number {
  try {
    return readSync(INPUT, target, 0, target.length, null);
  } catch (error) {
    // Windows reports a closed pipe as an error, and so does Linux if an answer went unread.
    if (["EOF", "ECONNRESET"].includes((error as NodeJS.ErrnoException).code ?? "")) return 0;
    throw error;
  }
}
