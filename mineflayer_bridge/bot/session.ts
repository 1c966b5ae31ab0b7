/** One bot on one connection, and the jobs that it does there. */

import protocol from "minecraft-protocol";
import { type Bot, createBot } from "mineflayer";
import type { BotEvent, Outcome, PictureRequest, RunRequest, Speech } from "../wire/bot.ts";
import { treatLightAsBuffers } from "../wire/packets.ts";
import {
  type Answer,
  EMBEDDED_VERSION,
  type InterruptedRun,
  type Job,
  type Login,
  type Question,
} from "../wire/pipe.ts";
import { Bans } from "./bans.ts";
import { bodyOf } from "./body/body.ts";
import { equipBody, haltBody } from "./body/index.ts";
import { Perception } from "./body/senses/fair/perception.ts";
import { offerBlueprints } from "./building/survey.ts";
import { gameNow, nextTick, realNow, resetClock, seedRandom, setDate, tick, until } from "./clock.ts";
import { Connection } from "./connection.ts";
import { Dimension } from "./dimension.ts";
import { Builds } from "./evidence/builds.ts";
import { EvidenceRecorder } from "./evidence/recorder.ts";
import { toPosition } from "./evidence/travel.ts";
import { gazeOf } from "./gaze.ts";
import { listenToPlayers } from "./hearing.ts";
import { restoreMemory, saveMemory } from "./memory.ts";
import { Observer } from "./observation.ts";
import { sendCommand } from "./operator.ts";
import { PacketGuard } from "./packetGuard.ts";
import { patchForVersion } from "./patches/index.ts";
import { forgetEntitiesLeftBehind } from "./patches/leftBehind.ts";
import { Pictures } from "./pictures/index.ts";
import { Reflexes } from "./reflexes/index.ts";
import { ChatLog } from "./sandbox/chatLog.ts";
import { ProgramRun } from "./sandbox/program.ts";
import { settle } from "./settle.ts";
import { plainText } from "./text.ts";

const ARRIVAL_MS = 60_000;
const CHUNKS_MS = 10_000;
const RESPAWN_MS = 10_000;
/** How long a finished program waits for its paced chat to be sent. */
const LAST_WORDS_MS = 2000;
/** Tools are written for a host that waits this long after a program, for its last drop to be picked up. */
const AFTER_TOOLS_MS = 500;

/** Compiles the protocol now, so that the first join is as quick as the rest. */
export function warmUp(): void {
  treatLightAsBuffers();
  for (const state of [protocol.states.HANDSHAKING, protocol.states.LOGIN, protocol.states.PLAY]) {
    const options = { state, version: EMBEDDED_VERSION, customPackets: undefined };
    protocol.createSerializer(options);
    protocol.createDeserializer(options);
  }
}

export class Session {
  private readonly login: Login;
  private readonly connection: Connection;
  private readonly bot: Bot;
  private readonly recorder: EvidenceRecorder;
  private readonly observer: Observer;
  private readonly bans: Bans;
  private program: ProgramRun | null = null;
  private reflexes: Reflexes | null = null;
  private perception: Perception | null = null;
  private pictures: Pictures | null = null;
  private answer: Answer = {};
  private spawned = false;
  private stopped = false;

  constructor(login: Login) {
    resetClock();
    this.login = login;
    this.connection = new Connection(login, this.blame);
    const { relay, client } = this.connection;
    const bot = createBot({
      username: login.name,
      client: relay,
      logErrors: false,
      hideErrors: true,
      physicsEnabled: !login.restoring,
    });
    this.bot = bot.setMaxListeners(0);
    patchForVersion(bot);
    const dimension = new Dimension(this.connection, bot.registry);
    this.recorder = new EvidenceRecorder(this.connection, bot, dimension, login);
    this.observer = new Observer(this.connection, bot, this.recorder, login);
    this.bans = new Bans(login.forbidden);
    const guard = new PacketGuard(this.connection, bot, this.recorder, this.bans, login.placed);
    this.connection.guard = (name, bytes) => guard.check(name, bytes);

    bot.on("error", (error) => {
      console.error(error);
      if (this.connection.broken) this.lose(error.message);
    });
    bot.once("login", () => {
      forgetEntitiesLeftBehind(bot, dimension);
      equipBody(bot, {
        dimension,
        seeThroughWalls: login.see_through_walls,
        bans: this.bans,
        digBuilt: login.dig_built,
        protectedAreas: login.protected_areas,
        placed: login.placed,
        onPlaced: (block) => {
          this.answer.placed = [...(this.answer.placed ?? []), block];
        },
      });
      if (login.fair) {
        const body = bodyOf(bot);
        this.perception = body.perception = new Perception(bot, body.grid, this.connection, login.seen);
      }
      if (login.reflexes.length > 0) this.reflexes = new Reflexes(bot, login.reflexes);
    });
    bot.once("spawn", () => {
      // Not sooner: a new process draws random numbers as it logs in, and a reused one does not.
      seedRandom(login.seed);
      this.spawned = true;
    });
    const onKick = ({ reason }: { reason: string }) =>
      this.lose(`the server said "${plainText(bot.registry, reason)}"`);
    client.on("kick_disconnect", onKick).on("disconnect", onKick);
    client.once("encryption_begin", ({ shouldAuthenticate = true }) => {
      if (shouldAuthenticate && !login.profile)
        this.lose("it is in online mode, which needs a Microsoft login");
    });
    this.connection.fromServer.on("update_health", ({ health }) => health <= 0 && this.program?.die());
    listenToPlayers(this.connection, bot, (speech) => this.reportSpeech(speech));
    const reportOnline = () => {
      this.answer.online = Object.keys(bot.players).filter((name) => name !== bot.username);
    };
    bot.on("playerJoined", reportOnline).on("playerLeft", reportOnline);
    bot.on("death", () =>
      this.report({
        kind: "death",
        utterance: null,
        position: toPosition(bot.entity.position),
        dimension: dimension.id,
      }),
    );
  }

  /** The answer is null if it has nothing to tell. */
  tick({ job, stop, say, wallClockMs }: Question & { kind: "tick" }, bytes: Buffer): [Answer | null, Buffer] {
    if (wallClockMs) setDate(wallClockMs);
    if (bytes.length > 0) {
      this.connection.receive(bytes);
      settle();
    }
    if (job) this.stopped = job.kind === "run" && job.request.stopped;
    if (stop) {
      this.stopped = true;
      this.program?.interrupt();
      settle();
    }
    if (say) for (const { text, to } of say) this.connection.voice.speak(text, to);
    if (this.spawned) this.perception?.tick();
    this.pictures?.tick();
    if (job) {
      this.perform(job).then(
        (result) => Object.assign(this.answer, { result }),
        (error) => Object.assign(this.answer, { failure: String(error?.message ?? error) }),
      );
      settle();
    }
    this.connection.voice.tick();
    tick(this.blame);
    const { answer, connection } = this;
    const seen = this.perception?.seen.takeNews();
    if (seen) answer.seen = seen;
    if (connection.sessionHash) answer.sessionHash = connection.sessionHash;
    connection.sessionHash = undefined;
    if (Object.keys(answer).length === 0) return [null, connection.drain()];
    this.answer = {};
    return [answer, connection.drain()];
  }

  /** Lets Mineflayer and the body release what they hold, since the process goes on. */
  close(): void {
    this.connection.relay.emit("end", "left");
  }

  observe(): Answer {
    return { result: this.observer.tell(), seen: this.perception?.seen.takeNews() };
  }

  peek(): Answer {
    return { result: this.observer.observe(), seen: this.perception?.seen.takeNews() };
  }

  picture(request: PictureRequest): Answer {
    this.pictures ??= new Pictures(bodyOf(this.bot));
    return { result: this.pictures.take(request) };
  }

  save(): Answer {
    return { result: saveMemory(this.bot, this.rememberingParts()), seen: this.perception?.seen.takeNews() };
  }

  restore(memory: string): void {
    restoreMemory(this.bot, this.rememberingParts(), memory);
    this.bot.physicsEnabled = true;
  }

  /**
   * Fails the running program with an exception from a timer or listener, since it most likely caused that.
   */
  readonly blame = (error: unknown): void => {
    if (this.program?.running) this.program.fail(error);
    else console.error(error);
  };

  blameRejection(error: unknown, promise: Promise<unknown>): void {
    if (this.program?.owns(promise, error)) this.program.fail(error);
  }

  private rememberingParts() {
    const { observer, recorder, reflexes, perception, connection } = this;
    return { perception, observer, recorder, reflexes, voice: connection.voice };
  }

  private report(event: BotEvent): void {
    this.answer.events = [...(this.answer.events ?? []), event];
  }

  private reportSpeech(speech: Speech): void {
    const speaker = this.bot.players[speech.speaker].entity;
    const position = speaker ? toPosition(speaker.position) : null;
    const { id: dimension } = this.recorder.dimension;
    const utterance = {
      ...speech,
      position,
      dimension,
      looking_at: speaker ? gazeOf(this.bot, speaker) : null,
    };
    this.report({ kind: "speech", utterance, position: null, dimension });
  }

  private lose(cause: string): void {
    this.answer.lost ??= cause;
  }

  private perform(job: Job): Promise<unknown> {
    if (job.kind === "run") return this.run(job.request);
    if (job.kind === "recover") return this.recover(job.interrupted);
    if (job.kind === "command")
      return sendCommand(this.bot, this.connection.voice, job.text, this.login.live);
    return this.arrive();
  }

  private async arrive(): Promise<true> {
    const { bot, recorder } = this;
    const onGround = () => this.spawned && bot.blockAt(bot.entity.position) !== null;
    if (!(await until(onGround, ARRIVAL_MS))) {
      throw new Error(`it did not spawn the bot within ${ARRIVAL_MS / 1000} seconds`);
    }
    const { blueprints } = this.login;
    recorder.builds ??= new Builds(bot.registry, bodyOf(bot).grid.states, recorder.blocks, blueprints);
    offerBlueprints(bot, blueprints);
    const quietMs = this.login.live ? 500 : 100;
    await until(() => gameNow() - recorder.blocks.lastChunkAt >= quietMs, CHUNKS_MS);
    await recorder.resync();
    return true;
  }

  private async run(request: RunRequest): Promise<Outcome> {
    const { bot, recorder } = this;
    const { voice } = this.connection;
    const start = { game: gameNow(), wall: realNow() };
    this.bans.update(request.forbidden, request.shown);
    this.reflexes?.spare(request.spared);
    await this.comeToLife();
    const startRecord = await recorder.begin(request.death);
    const { places, death } = request;
    const things = death ? [{ name: "death", dimension: death.dimension, position: death.position }] : [];
    bodyOf(bot).knownPlaces = () => [...places, ...things, ...recorder.portalsUsed()];
    this.answer.startRecord = startRecord;
    // The bridge must have this record before the program gets a chance to hang.
    await nextTick();
    this.observer.forgetTold();
    this.perception?.lookAround();

    const log = new ChatLog((line) => {
      this.answer.chat = [...(this.answer.chat ?? []).slice(-20), line];
    });
    const program = new ProgramRun(bot, request, log, recorder.calls);
    this.program = program;
    if (this.stopped) program.interrupt();
    let error = await program.run();
    this.program = null;
    haltBody(bot);

    if (!error && program.tools.called.size > 0) await until(() => false, AFTER_TOOLS_MS);
    if (!error) await until(() => !voice.waiting, LAST_WORDS_MS);
    voice.hush();
    await this.comeToLife();
    const evidence = await recorder.end(startRecord);
    if (error?.kind === "death") error = { ...error, message: recorder.vitals.describeDeath() };
    return {
      error,
      chat: log.lines(),
      reflexes: this.reflexes?.takeSentences() ?? [],
      skills_called: [...program.skillsCalled],
      ...recorder.calls.results(evidence.statistics !== null),
      tools_called: [...program.tools.called],
      result: error ? null : program.result,
      evidence,
      observation: this.observer.observe(),
      game_seconds: (gameNow() - start.game) / 1000,
      wall_seconds: (realNow() - start.wall) / 1000,
    };
  }

  /** The outcome of a program that another process, or another connection, was running. */
  private async recover({ startRecord, ...known }: InterruptedRun): Promise<Outcome> {
    await this.recorder.begin(null);
    const evidence = await this.recorder.end(startRecord);
    const unknown = {
      reflexes: [],
      skills_called: [],
      skill_calls: {},
      calls: [],
      tools_called: [],
      result: null,
    };
    return { ...known, ...unknown, evidence, observation: this.observer.observe() };
  }

  private async comeToLife(): Promise<void> {
    const { bot, recorder } = this;
    if (recorder.vitals.health > 0) return;
    await until(() => recorder.vitals.health > 0, RESPAWN_MS);
    await this.arrive().catch(() => this.lose("it did not respawn the bot"));
    haltBody(bot);
  }
}
