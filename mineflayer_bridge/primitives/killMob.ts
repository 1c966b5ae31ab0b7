import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Vec3 } from "vec3";
import { shootAt } from "../bot/body/archery.ts";
import { bodyOf, until } from "../bot/body/body.ts";
import { type FightEnd, fight } from "../bot/body/combat.ts";
import {
  creaturesNamed,
  isBaby,
  isDead,
  isTame,
  mobName as knownMob,
  noneInRange,
} from "../bot/body/creatures.ts";
import { refuseDragon } from "../bot/body/dragon.ts";
import { findItem } from "../bot/body/inventory.ts";
import { aMob, describePoint, finiteNumber } from "../bot/body/names.ts";
import { anyOf } from "../bot/body/path/goals.ts";
import { tryTravel } from "../bot/body/path/travel.ts";
import { report } from "../bot/body/report.ts";
import { SIDES } from "../bot/body/senses/grid.ts";
import { expectSpoils } from "../bot/body/spoils.ts";
import { flies } from "../bot/body/tempers.ts";
import { PrimitiveError } from "./failure.ts";

const BOWS = new Set(["bow", "crossbow"]);
const MOST_TARGETS = 4;
const MOST_SEARCHES = 6;
const SEARCH_BLOCKS = 8;
const BODY_TICKS = 25;

/** Kills one mob within 48 blocks and collects its drops. Uses the best weapon carried, or a bow that is in the hand. `timeout` is in seconds. */
export async function killMob(bot: Bot, mobName: string, timeout = 300): Promise<void> {
  const name = knownMob(bot, mobName);
  refuseDragon(name);
  const deadline = Date.now() + finiteNumber(timeout, "timeout") * 1000;
  using _ = bodyOf(bot).timeLimit.explain(`killMob had been given ${timeout} seconds.`);
  const collect = expectSpoils(bot);
  const { control } = bodyOf(bot);
  const { lentTicks } = control;
  const tried = new Set<Entity>();
  // A program that took a body for a live one would otherwise be refused again and again in the same tick.
  const bodies = Object.values(bot.entities).filter((mob) => mob.name === name && isDead(bot, mob));
  if (creaturesNamed(bot, name).length === 0)
    await until(bot, () => bodies.every((mob) => !mob.isValid), BODY_TICKS);
  let failure: PrimitiveError = noneInRange(bot, name);
  const candidates = () => creaturesNamed(bot, name).filter((mob) => !tried.has(mob) && !isTame(bot, mob));
  for (let searches = 0; tried.size < MOST_TARGETS; ) {
    const untried = candidates();
    // Young animals drop nothing.
    const foe = untried.find((mob) => !isBaby(bot, mob)) ?? untried[0];
    if (!foe) break;
    tried.add(foe);
    const end = await attack(bot, foe, deadline);
    if (end === "dead") {
      const killed = `Killed ${aMob({ name })}`;
      report(bot, `${killed} and ${await collect(foe.position, killed)}.`);
      // A program that looks for the next one would take the body for it.
      await until(bot, () => !foe.isValid, BODY_TICKS);
      return;
    }
    const which = `The ${name} at ${describePoint(foe.position)}`;
    if (end === "timeout") {
      const lent = Math.round((control.lentTicks - lentTicks) / 20);
      const excuse = lent > timeout / 4 ? ` Reflexes took ${lent} seconds meanwhile.` : "";
      throw new PrimitiveError(`${which} is still alive after ${timeout} seconds.${excuse}`);
    }
    const isHidden = end === "gone" && bodyOf(bot).perception !== undefined;
    const lost = isHidden ? "went out of sight, and was not found again" : "disappeared before it was killed";
    failure = new PrimitiveError(
      `${which} ${end === "gone" ? lost : "cannot be reached"}. Explore to find another.`,
    );
    if (!isHidden || ++searches > MOST_SEARCHES) continue;
    tried.delete(foe);
    await lookAround(bot, foe.position.floored(), () => candidates().length > 0 || Date.now() >= deadline);
  }
  throw failure;
}

/** Walks to where a mob was last seen, and then to each side of there. */
async function lookAround(bot: Bot, place: Vec3, stop: () => boolean): Promise<void> {
  for (const [dx, dz] of [[0, 0], ...SIDES]) {
    if (stop()) return;
    const spot = place.offset(dx * SEARCH_BLOCKS, 0, dz * SEARCH_BLOCKS);
    const isThere = (cell: Vec3) => cell.xzDistanceTo(spot) <= 2 && Math.abs(cell.y - spot.y) <= 4;
    await tryTravel(bot, anyOf([spot], isThere), { stop, maxCost: dx || dz ? 200 : 600 });
  }
}

async function attack(bot: Bot, foe: Entity, deadline: number): Promise<FightEnd> {
  const timeLeft = () => ({ seconds: (deadline - Date.now()) / 1000 });
  const held = bot.heldItem?.name ?? "";
  const spare = findItem(bot, "arrow") && findItem(bot, BOWS)?.name;
  // An enderman dodges arrows.
  const bow = BOWS.has(held) && foe.name !== "enderman" ? held : foe.name === "ghast" && spare;
  const end = bow ? await shootAt(bot, bow, foe, timeLeft()) : "stopped";
  if (end !== "stopped") return end;
  // Blows come first against a blaze, so that its rod falls within reach.
  const byHand = await fight(bot, foe, timeLeft());
  if (byHand !== "unreachable" || !flies(foe) || bow || !spare) return byHand;
  const byBow = await shootAt(bot, spare, foe, timeLeft());
  return byBow === "stopped" ? byHand : byBow;
}
