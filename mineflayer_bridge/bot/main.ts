/** A bot's process. It answers the bridge's questions from standard input, one at a time. */
import "./clock.ts";
import "./patches/gameDataCache.ts";
import "./patches/chunkDecoding.ts";
import { setImmediate as realImmediate } from "node:timers";
import type { Answer, Question } from "../wire/pipe.ts";
import { start } from "../wire/start.ts";
import { describeApi } from "./api.ts";
import { Questions, writeAnswer } from "./questions.ts";
import { checkPermissions, hardenRealm } from "./sandbox/hardening.ts";
import { Session, warmUp } from "./session.ts";
import { settle } from "./settle.ts";

/** The event loop gets a turn this often, for the garbage collector's sake. */
const QUESTIONS_A_TURN = 100;

// Taken now: a process that starts from a snapshot no longer has it.
const { Console } = console;

let session: Session | null = null;

function answer(question: Question, bytes: Buffer): [Answer | null, Buffer?] {
  if (question.kind === "tick" && session) return session.tick(question, bytes);
  if (question.kind === "api") return [{ result: describeApi() }];
  if (question.kind === "join") session = new Session(question.login);
  if (question.kind === "leave") {
    session?.close();
    session = null;
  }
  if (question.kind === "observe") return [session?.observe() ?? {}];
  if (question.kind === "peek") return [session?.peek() ?? {}];
  if (question.kind === "picture") return [session?.picture(question.request) ?? {}];
  if (question.kind === "save") return [session?.save() ?? {}];
  if (question.kind === "restore") session?.restore(question.memory);
  return [{}];
}

function answerSome(questions: Questions): void {
  try {
    for (let left = QUESTIONS_A_TURN; left > 0; left--) {
      const [question, bytes] = questions.next() ?? process.exit(0);
      try {
        writeAnswer(...answer(question, bytes));
      } catch (error) {
        console.error(error);
        writeAnswer({ failure: String(error) });
      }
      // What the answer set going must run before the next read blocks.
      settle();
    }
  } catch (error) {
    console.error(error);
    process.exit(1);
  }
  realImmediate(answerSome, questions);
}

function serve(): void {
  // Standard output is the pipe, and libraries print.
  globalThis.console = new Console(process.stderr);
  checkPermissions();
  hardenRealm();
  process.on("uncaughtException", (error) => session?.blame(error));
  process.on("unhandledRejection", (error, promise) => session?.blameRejection(error, promise));
  // Not at once: a module is loaded in a promise's callback, where nothing can settle.
  realImmediate(answerSome, new Questions());
}

warmUp();
start(serve);
