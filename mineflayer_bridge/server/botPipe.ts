/** The bridge's end of a bot's pipe. It goes around Node's streams, which would cost more than an idle tick does. */
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { type Answer, frameSplitter } from "../wire/pipe.ts";

/** A child's stream is a socket. It has no handle once it is closed, and on Windows no descriptor. */
interface Handled {
  _handle: { fd: number } | null;
}

const NO_NEWS: Answer = Object.freeze({});
/** Shared by all pipes, since each read is dealt with before the next. */
let scratch: Buffer | undefined;

/** Calls `receive` for each frame from a child, and `fail` if it writes anything else. */
export function readAnswers(
  { stdout }: ChildProcessWithoutNullStreams,
  receive: (answer: Answer, bytes: Buffer) => void,
  fail: (error: Error) => void,
): void {
  const stream = stdout as unknown as Handled;
  const handle = stream._handle;
  if (!handle) return;
  scratch ??= Buffer.allocUnsafe(1 << 18);
  const buffer = scratch;
  const take = frameSplitter(NO_NEWS, receive);
  const callback = (size: number) => {
    try {
      take(buffer, size);
    } catch (error) {
      socket.destroy(error as Error);
    }
    return true;
  };
  // Only a new socket can be given a buffer to read into, so one takes the handle over.
  stream._handle = null;
  const socket = new Socket({ handle: handle as never, writable: false, onread: { buffer, callback } });
  socket.on("error", fail).on("close", () => stdout.destroy());
}

/** Writes at once as much as the pipe takes, and leaves the rest, and any failure, to the stream. */
export function writeFrame(stdin: Writable, frame: Buffer): void {
  const fd = (stdin as unknown as Handled)._handle?.fd ?? -1;
  let written = 0;
  try {
    if (fd >= 0 && stdin.writableLength === 0) written = writeSync(fd, frame);
  } catch {}
  if (written < frame.length) stdin.write(frame.subarray(written));
}
