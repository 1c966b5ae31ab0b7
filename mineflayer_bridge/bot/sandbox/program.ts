/** Runs one program in a realm of its own, with the primitives and skills, until it ends or is ended. */

import { inspect, types } from "node:util";
import type { Context } from "node:vm";
import type { Bot } from "mineflayer";
import { originalManner } from "../../compat/primitives.ts";
import { firstMessage, PrimitiveError } from "../../primitives/failure.ts";
import { deedsNeeded, newerPrimitives, type Primitive, primitives } from "../../primitives/index.ts";
import type { ProgramError, RunRequest, SkillSource } from "../../wire/bot.ts";
import { bodyOf } from "../body/body.ts";
import { Timer } from "../clock.ts";
import type { CallRecorder } from "../evidence/calls.ts";
import { Calls, currentLine, type Whereabouts } from "./calls.ts";
import type { ChatLog } from "./chatLog.ts";
import { compile, GUARD, PROGRAM_FILE, RECORD } from "./compile.ts";
import { type Lender, lendBot } from "./facade.ts";
import { createRealm, gameDataFor, programGlobals } from "./globals.ts";
import { rememberShared } from "./hardening.ts";
import { type Callback, Leases } from "./leases.ts";
import { LoopGuard } from "./loopGuard.ts";
import { quotesArguments } from "./quoting.ts";
import { ProgramEnded, Refusal } from "./refusal.ts";
import { Tools } from "./tools.ts";

const MAX_MESSAGE_LENGTH = 2000;
const MAX_RESULT_LENGTH = 20_000;
const TOP_LEVEL_FUNCTION =
  /^(?:(?:async +)?function +|const +(?=[\w$]+ *= *(?:async|function|\()))([\w$]+)/gm;

export class ProgramRun implements Lender {
  readonly calls = new Calls();
  readonly leases = new Leases((error) => this.fail(error));
  readonly skillsCalled = new Set<string>();
  readonly tools: Tools;
  running = true;
  /** What the program returned, as text. It is the program's own word, and no evidence. */
  result: string | null = null;
  private readonly realBot: Bot;
  private readonly bot: Bot;
  private readonly request: RunRequest;
  private readonly chat: ChatLog;
  private readonly recorder: CallRecorder;
  private readonly realm: Context = createRealm();
  private readonly realmPromise: PromiseConstructor = this.realm.Promise;
  private readonly loops: LoopGuard;
  private readonly ending = Promise.withResolvers<ProgramError | null>();
  private readonly quoting = new WeakSet<Error>();
  private readonly restoreShared: () => void;
  /** What imported code gets in place of the primitives of the same names. */
  private readonly originals: Record<string, Callback> = {};

  constructor(bot: Bot, request: RunRequest, chat: ChatLog, recorder: CallRecorder) {
    this.recorder = recorder;
    this.realBot = bot;
    this.request = request;
    this.chat = chat;
    this.loops = new LoopGuard(request.timeout);
    this.restoreShared = rememberShared(bot);
    this.bot = lendBot(bot, this);
    this.tools = new Tools(request.tools, this.realm, this.calls);
    this.furnishRealm();
  }

  async run(): Promise<ProgramError | null> {
    if (!this.running) return this.ending.promise;
    const { timeout } = this.request;
    const { timeLimit } = bodyOf(this.realBot);
    timeLimit.start(timeout);
    const deadline = new Timer(() => this.end("timeout", timeLimit.describeTimeout()), timeout * 1000, false);
    this.leases.listen(this.realBot, "report", (text) => this.log(String(text)), {});
    this.execute().then(
      () => this.finish(),
      (error) => this.fail(error),
    );
    const error = await this.ending.promise;
    deadline.cancel();
    return error;
  }

  log(text: string): void {
    if (this.running) this.chat.add(text);
  }

  checkRunning(): void {
    if (!this.running) throw new ProgramEnded();
  }

  /** Whether an unhandled rejection is this program's doing, and not an earlier one's or a library's. */
  owns(promise: Promise<unknown>, error: unknown): boolean {
    return promise instanceof this.realmPromise || this.calls.passedThrough(error);
  }

  interrupt(): void {
    this.end("stopped", "It was told to stop.");
  }

  die(): void {
    this.end("death", "The bot died.");
  }

  fail(error: unknown): void {
    if (!this.running || error instanceof ProgramEnded) return;
    const where = this.calls.locate(error);
    const inPrimitive = error instanceof Error && Object.hasOwn(primitives, where.trace.at(-1) ?? "");
    if (error instanceof Refusal) this.end("limit", error.message, where);
    else if (error instanceof PrimitiveError) {
      // Read once and with no getter, which could answer differently each time.
      const message = Object.getOwnPropertyDescriptor(error, "message")?.value;
      if (typeof message !== "string" || message !== firstMessage(error))
        this.end("program", describe(error).replace("PrimitiveError: ", ""), where);
      else this.end("primitive", message, where, this.quoting.has(error));
    } else if (error instanceof SyntaxError && "loc" in error && where.trace.length === 0) {
      const { line } = error.loc as { line: number };
      this.end("program", describe(error).replace(/ \(\d+:\d+\)$/, ""), { line, trace: [] });
    } else this.end(inPrimitive ? "primitive" : "program", describe(error), where, inPrimitive);
  }

  private async execute(): Promise<void> {
    const { code, entry, args, imported } = this.request;
    const main = await this.load(PROGRAM_FILE, code, entry, imported);
    if (entry === null) this.result = asText(main);
    else if (typeof main === "function") this.result = asText(await main(this.bot, ...args));
    else throw new ReferenceError(`The program has no function named ${entry}`);
  }

  private finish(): void {
    const [unfinished] = this.running ? this.calls.now().trace : [];
    if (unfinished) this.log(`${unfinished} was stopped, because the program ended without awaiting it.`);
    this.stop(null);
  }

  private end(kind: ProgramError["kind"], message: string, where?: Whereabouts, quoting = false): void {
    if (!this.running) return;
    const { line, inTool, trace } = where ?? this.calls.now();
    const tool = inTool ?? trace.findLast((name) => name.startsWith("tools."));
    const text = tool ? `${tool}: ${message}` : message;
    this.stop({
      kind,
      message: text.slice(0, MAX_MESSAGE_LENGTH).toWellFormed(),
      line,
      trace,
      quotes_program: quoting || Boolean(tool),
    });
  }

  private stop(error: ProgramError | null): void {
    if (!this.running) return;
    this.running = false;
    this.recorder.stop();
    this.leases.end();
    this.restoreShared();
    this.ending.resolve(error);
  }

  private furnishRealm(): void {
    const { realm, request } = this;
    const mcData = gameDataFor(this.realBot.registry);
    for (const [name, primitive] of Object.entries(primitives)) {
      if (name in newerPrimitives) continue;
      realm[name] = this.lendPrimitive(name, primitive);
      const original = originalManner[name] ?? primitive;
      if (original !== primitive) this.originals[name] = this.lendPrimitive(name, original);
    }
    for (const skill of request.skills) {
      Reflect.set(realm, skill.name, this.lendSkill(skill, skill.name));
      delete this.originals[skill.name];
    }
    // The original Voyager ran all skills in one scope, so some call a helper that another one declares.
    for (const skill of request.skills) {
      for (const [, name] of skill.code.matchAll(TOP_LEVEL_FUNCTION))
        realm[name] ??= this.lendSkill(skill, name);
    }
    for (const name of Object.keys(newerPrimitives))
      realm[name] ??= this.lendPrimitive(name, primitives[name]);
    Object.assign(realm, programGlobals(this.bot, mcData, this.leases, this.log.bind(this)));
    this.tools.furnish();
    Object.defineProperty(realm, GUARD, { value: () => this.guard() });
    Object.defineProperty(realm, RECORD, {
      value: (name: string, own: Callback) => this.lendOwn(`${name}`, own),
    });
  }

  /** Returns one of the program's own functions, with its calls recorded. A skill that is reused is one. */
  private lendOwn(name: string, own: Callback): Callback {
    const { code, skills } = this.request;
    // A society's actor may say something first.
    const isSkill = skills.some((skill) => skill.name === name && code.endsWith(skill.code));
    return new Proxy(own, {
      apply: (_, self, args) => this.record(name, isSkill, args, () => Reflect.apply(own, self, args)),
    });
  }

  private record(name: string, skill: boolean, args: unknown[], call: () => unknown): unknown {
    const given = args.length === 0 || args[0] === this.bot ? args.slice(1) : null;
    return this.recorder.record({ name, skill, given, line: currentLine }, call);
  }

  private guard(): void {
    const refusal = this.running && this.loops.check();
    if (refusal) this.end("limit", refusal.message);
    this.checkRunning();
  }

  private lendPrimitive(name: string, primitive: Primitive): Callback {
    return (...args) =>
      this.calls.track(name, () => {
        this.checkRunning();
        for (const deed of deedsNeeded[name] ?? []) bodyOf(this.realBot).bans.check(deed, name);
        const banned = [name, ...(newerPrimitives[name] ?? [])].find((each) =>
          this.request.forbidden.includes(each),
        );
        const because = banned === name ? "" : `, which does the job of ${banned}`;
        if (banned) throw new Refusal(`This bot is not permitted to use ${name}${because}.`);
        if (args[0] !== this.bot) throw new PrimitiveError(`The first argument of ${name} must be bot.`);
        return this.notingQuotes(args.slice(1), () => Reflect.apply(primitive, undefined, args));
      });
  }

  /** Makes a call, and notes an error of it that repeats the program's own arguments. */
  private notingQuotes(args: unknown[], call: () => unknown): unknown {
    const note = (error: unknown) => {
      if (
        error instanceof PrimitiveError &&
        quotesArguments(firstMessage(error) ?? "", args, this.realBot.registry)
      )
        this.quoting.add(error);
    };
    try {
      const result = call();
      if (types.isPromise(result)) result.catch(note);
      return result;
    } catch (error) {
      note(error);
      throw error;
    }
  }

  /**
   * Returns a function that calls a skill. The skill is loaded at its first call, in a scope of its own, so
   * its helpers clash with no others.
   */
  private lendSkill({ name: owner, code, imported }: SkillSource, name: string): Callback {
    let skill: unknown;
    const lent: Callback = (...args) =>
      this.calls.track(name, () => {
        this.checkRunning();
        this.skillsCalled.add(owner);
        skill ??= this.load(`skills/${owner}.js`, code, name, imported);
        if (typeof skill !== "function" || skill === lent) {
          throw new ReferenceError(`The skill ${name} has no function of that name`);
        }
        const run = skill as Callback;
        return name === owner ? this.record(name, true, args, () => run(...args)) : run(...args);
      });
    return lent;
  }

  private load(file: string, code: string, exported: string | null, imported: boolean): unknown {
    const overrides = imported ? this.originals : {};
    const script = compile({ file, code, exported, overrides: Object.keys(overrides) });
    return script.runInContext(this.realm, { displayErrors: false })(overrides)();
  }
}

function asText(value: unknown): string | null {
  if (value === undefined) return null;
  let text: string;
  try {
    text = typeof value === "object" ? JSON.stringify(value) : String(value);
  } catch {
    text = inspect(value, { customInspect: false, depth: 1 });
  }
  return `${text}`.slice(0, MAX_RESULT_LENGTH).toWellFormed();
}

/** Describes an error. Programs can throw anything, even something that throws when it is read. */
function describe(error: unknown): string {
  try {
    if (types.isNativeError(error))
      return error.name === "Error" ? `${error.message}` : `${error.name}: ${error.message}`;
    return `The program threw ${typeof error === "object" ? JSON.stringify(error) : String(error)}`;
  } catch {
    return "The program threw something that cannot be shown.";
  }
}
