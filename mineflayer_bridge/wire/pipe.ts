/** The messages between the bridge and a bot's process. Each question of the bridge gets one answer. */
import type {
  BotEvent,
  BotState,
  JoinRequest,
  PictureRequest,
  PlacedBlock,
  ProgramError,
  RunRequest,
  SayRequest,
  Statistics,
} from "./bot.ts";

export const TICK_MS = 50;
export const EMBEDDED_VERSION = "1.20.1";
export const NO_BYTES: Buffer = Buffer.alloc(0);
const MAX_FRAME_BYTES = 64 << 20;

/** The public side of a Microsoft account, and its short-lived key for signing chat. Never a token. */
export interface Profile {
  id: string;
  name: string;
  chatKeys: { private: string; public: string; signature: string; signatureV2: string; expiresOn: number };
}

/** Something that a bot has seen in fair play. Only the bot reads the two texts. An empty value forgets the key. */
export type SeenEntry = [key: string, value: string];

export interface Login extends Omit<JoinRequest, "where"> {
  host: string;
  port: number;
  version: string;
  /** The server runs in real time. */
  live: boolean;
  profile: Profile | null;
  notices: string[];
  /** What the bot placed on earlier connections. */
  placed: PlacedBlock[];
  seen: SeenEntry[];
  /** The bot holds still until it has been given its memory from a snapshot. */
  restoring: boolean;
}

/** The bot's state and the server's statistics just before a program began. */
export interface StartRecord {
  botState: BotState;
  totals: Statistics | null;
  advancements: string[];
}

/** What the bridge knows of a program whose process or connection was lost. */
export interface InterruptedRun {
  startRecord: StartRecord;
  error: ProgramError;
  chat: string[];
  game_seconds: number;
  wall_seconds: number;
}

/** Work that takes game time. */
export type Job =
  | { kind: "arrive" }
  | { kind: "run"; request: RunRequest }
  | { kind: "recover"; interrupted: InterruptedRun }
  | { kind: "command"; text: string };

/** A `tick` is sent together with the bytes that the server wrote. Its `stop` ends the running program. */
export type Question =
  | { kind: "tick"; job?: Job; stop?: boolean; say?: SayRequest[]; wallClockMs?: number }
  | { kind: "join"; login: Login }
  | { kind: "picture"; request: PictureRequest }
  | { kind: "restore"; memory: string }
  | { kind: "observe" | "peek" | "save" | "leave" | "api" };

/** The answer to a `tick` is sent together with the bytes that the bot wrote. */
export interface Answer {
  /** What was asked for, or the result of the job that ended in this tick. */
  result?: unknown;
  failure?: string;
  /** Why the connection cannot go on. */
  lost?: string;
  startRecord?: StartRecord;
  chat?: string[];
  events?: BotEvent[];
  /** The other players on the server, when that has changed. */
  online?: string[];
  placed?: PlacedBlock[];
  seen?: SeenEntry[];
  /** The hash that an online server will look up. The bytes must wait until Mojang has it. */
  sessionHash?: string;
}

const HEADER_BYTES = 8;
const EMPTY_FRAME = Buffer.alloc(HEADER_BYTES);

/** Two lengths, the message as JSON, and the bytes. Null stands for the usual message: a plain tick, or no news. */
export function frameOf(message: Question | Answer | null, bytes = NO_BYTES): Buffer {
  if (message === null && bytes === NO_BYTES) return EMPTY_FRAME;
  const json = message && JSON.stringify(message);
  const size = json ? Buffer.byteLength(json) : 0;
  const frame = Buffer.allocUnsafe(HEADER_BYTES + size + bytes.length);
  frame.writeUInt32LE(size, 0);
  frame.writeUInt32LE(bytes.length, 4);
  if (json) frame.write(json, HEADER_BYTES);
  frame.set(bytes, HEADER_BYTES + size);
  return frame;
}

/** Joins the bytes of one tick, and copies nothing unless there are several parts. It empties `parts`. */
export function takeBytes(parts: Buffer[]): Buffer {
  return parts.length > 1 ? Buffer.concat(parts.splice(0)) : (parts.pop() ?? NO_BYTES);
}

/**
 * Returns a function that takes each read of a stream, as the start of a buffer that may then be used again. It calls
 * `receive` for each frame, and throws at anything else.
 */
export function frameSplitter<T>(
  usual: T,
  receive: (message: T, bytes: Buffer) => void,
): (scratch: Buffer, size: number) => void {
  const header = Buffer.alloc(HEADER_BYTES);
  /** What is being filled: the header, and then the rest of its frame. */
  let part = header;
  let filled = 0;
  return (scratch, size) => {
    for (let used = 0; used < size; ) {
      if (part === header) header[filled++] = scratch[used++];
      else {
        const count = scratch.copy(part, filled, used, size);
        filled += count;
        used += count;
      }
      if (filled < part.length) continue;
      const jsonSize = header.readUInt32LE(0);
      const bytesSize = header.readUInt32LE(4);
      filled = 0;
      if (part === header && jsonSize + bytesSize > 0) {
        if (jsonSize + bytesSize > MAX_FRAME_BYTES)
          throw new Error(`a message of ${jsonSize + bytesSize} bytes is too large`);
        part = Buffer.allocUnsafe(jsonSize + bytesSize);
        continue;
      }
      const body = part;
      part = header;
      if (jsonSize === 0) receive(usual, bytesSize > 0 ? body : NO_BYTES);
      else receive(JSON.parse(body.toString("utf8", 0, jsonSize)), body.subarray(jsonSize));
    }
  };
}
