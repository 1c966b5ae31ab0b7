/** Checks the reflexes, and gives control of the bot to the most urgent one that has something to do. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../primitives/failure.ts";
import type { ReflexName } from "../../wire/bot.ts";
import { bodyOf } from "../body/body.ts";
import { Halted } from "../body/control.ts";
import { breathe } from "./breathe.ts";
import { defend } from "./defend.ts";
import { eat } from "./eat.ts";
import { escapeFire } from "./escapeFire.ts";
import { fendOff } from "./fendOff.ts";
import { Interruptions } from "./interruptions.ts";
import { Monsters } from "./monsters.ts";
import type { Reflex, Response } from "./reflex.ts";
import { shelter } from "./shelter.ts";
import { unstick } from "./unstick.ts";

/** Most urgent first. A reflex can interrupt those below it. */
const REFLEXES: Record<ReflexName, Reflex[]> = {
  escape_fire: [escapeFire],
  unstick: [unstick],
  breathe: [breathe],
  defend: [fendOff, defend],
  eat: [eat],
  shelter: [shelter],
};

const CHECK_EVERY_TICKS = 2;
/** How long a reflex is off after it has failed. The time doubles with each further failure. */
const REST_MS = { first: 500, longest: 30_000 };
const STALEMATE = { repeats: 6, blocks: 8, ms: 45_000 };
/** The limit on kept sentences, since a bot can wait for hours between programs. */
const MOST_SENTENCES = 100;

interface Watch {
  name: ReflexName;
  check: () => Response | undefined;
  response?: Response;
  failures: number;
  restsUntil: number;
  streak?: { count: number; place: Vec3; progress: string; at: number };
}

function responseOf({ restsUntil, check }: Watch): Response | undefined {
  return Date.now() < restsUntil ? undefined : check();
}

export class Reflexes {
  private readonly bot: Bot;
  private readonly watches: Watch[];
  private readonly interruptions: Interruptions;
  private sentences: string[] = [];
  private ticks = 0;
  private spared: readonly string[] = [];

  /** Build it once for a bot, after `equipBody`. */
  constructor(bot: Bot, names: readonly ReflexName[]) {
    const isUnderWay = (reflex: ReflexName) =>
      this.watches.some((each) => each.name === reflex && each.response);
    const isDue = (reflex: ReflexName) =>
      this.watches.some((each) => each.name === reflex && responseOf(each));
    const senses = { monsters: new Monsters(bot), spared: () => this.spared, isUnderWay, isDue };
    this.bot = bot;
    this.interruptions = new Interruptions(bot);
    this.watches = (Object.keys(REFLEXES) as ReflexName[])
      .filter((name) => names.includes(name))
      .flatMap((name) =>
        REFLEXES[name].map((reflex) => ({ name, check: reflex(bot, senses), failures: 0, restsUntil: 0 })),
      );
    bot.on("physicsTick", () => {
      if (++this.ticks % CHECK_EVERY_TICKS === 0) this.lookOut();
    });
  }

  /** Sets the foods that are eaten last, until the next program names its own. */
  spare(foods: readonly string[]): void {
    this.spared = foods;
  }

  /** What has been done since the last call, and what is still being done. */
  takeSentences(): string[] {
    const unfinished = this.watches.flatMap(({ response }) => (response ? `Still ${response.doing}.` : []));
    return [...this.sentences.splice(0), ...unfinished];
  }

  /**
   * Returns the reflexes' state. A response that is under way is not saved. A restored bot begins it again if
   * it is still needed.
   */
  save() {
    const { ticks, sentences, spared } = this;
    const rests = this.watches.map(({ name, failures, restsUntil }) => ({ name, failures, restsUntil }));
    return { ticks, sentences, spared, rests };
  }

  restore({ ticks, sentences, spared, rests }: ReturnType<Reflexes["save"]>): void {
    Object.assign(this, { ticks, sentences, spared });
    for (const watch of this.watches)
      Object.assign(
        watch,
        rests.find(({ name }) => name === watch.name),
      );
  }

  private lookOut(): void {
    const { health, game } = this.bot;
    if (!(health > 0) || game.gameMode === "creative" || game.gameMode === "spectator") return;
    for (const watch of this.watches) {
      if (watch.response) return;
      watch.response = responseOf(watch);
      if (!watch.response) continue;
      this.respond(watch, watch.response).catch(console.error);
      return;
    }
  }

  private async respond(watch: Watch, response: Response): Promise<void> {
    const isStalemate = response.stalemate !== undefined && this.repeats(watch) >= STALEMATE.repeats;
    await this.interruptions.interrupt(async () => {
      try {
        this.say(await response.run());
        watch.failures = 0;
        if (isStalemate) bodyOf(this.bot).control.halt(`${response.stalemate} Try somewhere else.`, false);
        return response.returns?.() ?? false;
      } catch (error) {
        this.noteFailure(watch, response, error);
        return false;
      } finally {
        watch.response = undefined;
      }
    });
  }

  private noteFailure(watch: Watch, { doing }: Response, error: unknown): void {
    if (error instanceof Halted) {
      this.say(`Died while ${doing}.`);
      return;
    }
    if (!(error instanceof PrimitiveError)) console.error(error);
    watch.restsUntil = Date.now() + Math.min(REST_MS.first * 2 ** watch.failures++, REST_MS.longest);
    this.say(`Gave up ${doing}. ${(error as Error).message}`);
  }

  /** How many times in a row it has been needed here, with no block broken and no item gained or spent. */
  private repeats(watch: Watch): number {
    const { bot } = this;
    const { broken, control } = bodyOf(bot);
    const place = bot.entity.position.clone();
    const progress = [
      control.halts,
      ...broken.values(),
      ...bot.inventory.items().map(({ count }) => count),
    ].join();
    const last = watch.streak;
    const isSame =
      last?.progress === progress &&
      last.place.distanceTo(place) <= STALEMATE.blocks &&
      Date.now() - last.at <= STALEMATE.ms;
    watch.streak = { count: isSame ? last.count + 1 : 1, place, progress, at: Date.now() };
    return watch.streak.count;
  }

  private say(sentence: string | undefined): void {
    if (sentence && sentence !== this.sentences.at(-1))
      this.sentences = [...this.sentences.slice(1 - MOST_SENTENCES), sentence];
  }
}
