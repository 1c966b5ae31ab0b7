/** Fights the monsters that come close, or runs from them when the odds are bad. */

import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf, ticks } from "../body/body.ts";
import { fight, isAboutToBlow, onFoot } from "../body/combat.ts";
import { ARM_REACH, canSee, distanceTo, isDead, isFriendly, metadataOf } from "../body/creatures.ts";
import { aMob } from "../body/names.ts";
import { anyOf } from "../body/path/goals.ts";
import { Rules } from "../body/path/rules.ts";
import { findRoute } from "../body/path/search.ts";
import { standingCell } from "../body/path/stride.ts";
import { tryTravel } from "../body/path/travel.ts";
import { isExposed } from "../body/senses/peril.ts";
import { hasShield } from "../body/shield.ts";
import { flies } from "../body/tempers.ts";
import type { Monsters } from "./monsters.ts";
import { canWin, mannerOf } from "./odds.ts";
import type { Reflex, Senses } from "./reflex.ts";

const SIGHT_BLOCKS = 18;
/** Monsters this near are likely to join a fight. */
const PACK_BLOCKS = 9;
/** Beyond the range at which most monsters follow. */
const SAFE_DISTANCE = 17;
const COVER_DISTANCE = 7;
const GRIP_BLOCKS = 2;
/** The longest routes to a monster and away from one. */
const LONGEST_CHARGE_TICKS = 130;
const LONGEST_FLIGHT_TICKS = 220;
const LONGEST_RETREAT_TICKS = 100;
const FLIGHT_MS = 12_000;
const BATTLE_MS = 60_000;
/** A monster that has not come within reach in this time is taken to be unable to. */
const STANDOFF_MS = 3000;
const IGNORE_MS = 30_000;
/** After this long in vain on one monster, only its own blows get an answer. */
const PATIENCE_MS = 45_000;
/** The least that a turn at one counts for. */
const TURN_MS = 250;
/**
 * How often the bot runs from one monster before it fights. A program that keeps walking back to it needs it
 * gone, but a weak bot runs for longer.
 */
const MOST_FLIGHTS = { healthy: 2, weak: 6 };
const WEAK_HEALTH = 12;

export const defend: Reflex = (bot, senses) => {
  const defence = new Defence(bot, senses);
  return () => {
    const foe = defence.nextFoe();
    if (!foe) return undefined;
    return { doing: `fending off ${aMob(foe)}`, run: () => defence.battle(), returns: () => !defence.fled };
  };
};

class Defence {
  fled = false;
  private readonly bot: Bot;
  private readonly monsters: Monsters;
  private readonly senses: Senses;
  private readonly ignoredUntil = new WeakMap<Entity, number>();
  /** The time spent on each since it was last hurt. */
  private readonly wastedMs = new WeakMap<Entity, number>();
  private readonly flights = new WeakMap<Entity, number>();

  constructor(bot: Bot, senses: Senses) {
    this.bot = bot;
    this.monsters = senses.monsters;
    this.senses = senses;
  }

  /**
   * Returns the monster that most needs a response. `slack` keeps a fight going with those that knockback
   * has thrown out of range.
   */
  nextFoe(slack = 0): Entity | undefined {
    const { bot, monsters } = this;
    const near = monsters.within(SIGHT_BLOCKS);
    const striker = near.find((mob) => this.isStriking(mob));
    return (
      striker ??
      near.find((mob) => {
        const { alarm, shoots } = mannerOf(bot, mob);
        if (shoots && this.isHiding() && !this.isAtGrips(mob)) return false;
        if (
          (this.wastedMs.get(mob) ?? 0) > PATIENCE_MS &&
          !monsters.hasStruck(mob) &&
          !isAboutToBlow(bot, mob)
        )
          return false;
        if (Date.now() < (this.ignoredUntil.get(mob) ?? 0)) return canSee(bot, mob, ARM_REACH);
        return (
          (distanceTo(bot, mob) <= alarm + slack || (shoots && monsters.hasStruck(mob))) && canSee(bot, mob)
        );
      })
    );
  }

  async battle(): Promise<string | undefined> {
    const deadline = Date.now() + BATTLE_MS;
    const deeds = new Set<string>();
    this.fled = false;
    for (let foe = this.nextFoe(1); foe && Date.now() < deadline; foe = this.nextFoe(1)) {
      const [since, health] = [Date.now(), metadataOf(this.bot, foe, "health")];
      const deed = await this.dealWith(foe);
      const wasted = (this.wastedMs.get(foe) ?? 0) + Math.max(TURN_MS, Date.now() - since);
      this.wastedMs.set(foe, metadataOf(this.bot, foe, "health") === health ? wasted : 0);
      if (deed) deeds.add(deed);
      await ticks(this.bot);
    }
    if (deeds.size === 0) return undefined;
    return `${[...deeds].join(" ")} Health is ${Math.ceil(this.bot.health)} of 20.`;
  }

  /** Whether it is landing blows by hand. Such a one comes before all that shoot. */
  private isStriking(mob: Entity): boolean {
    const { bot, monsters } = this;
    return !mannerOf(bot, mob).shoots && monsters.hasStruck(mob) && canSee(bot, mob, ARM_REACH);
  }

  /** Walls are a better answer to arrows and fireballs than running is. */
  private isHiding(): boolean {
    return this.senses.isUnderWay("shelter") || this.senses.isDue("shelter");
  }

  /** A blaze that is this near strikes, and keeps up with a runner. */
  private isAtGrips(mob: Entity): boolean {
    return flies(mob) && canSee(this.bot, mob, GRIP_BLOCKS);
  }

  /** A shield stops a blaze's fire, which would follow a runner for 48 blocks. */
  private canWeather(foe: Entity): boolean {
    return flies(foe) && hasShield(this.bot) && this.bot.health > WEAK_HEALTH;
  }

  private async dealWith(foe: Entity): Promise<string | undefined> {
    const { bot, monsters } = this;
    if (bodyOf(bot).bans.has("attacking") || isFriendly(bot, foe)) return this.keepAway(foe);
    const isOutOfReach = mannerOf(bot, foe).shoots && !this.canCharge(foe);
    const isUnderFire = isOutOfReach && monsters.hasStruck(foe) && !this.canWeather(foe);
    if ((isUnderFire && this.mayFlee(foe)) || this.shouldFlee(foe)) {
      return (await this.flee(foe)) ? `Ran from ${aMob(foe)}.` : undefined;
    }
    if (isOutOfReach && !isUnderFire) {
      // It is looked at again soon, in case it opens fire.
      this.ignoredUntil.set(foe, Date.now() + STANDOFF_MS);
      return undefined;
    }
    await this.standUpTo(foe);
    return isDead(bot, foe) ? `Killed ${aMob(foe)}.` : undefined;
  }

  /** The answer to every monster while attacking is forbidden, and to a golem or a pet that attacks. */
  private async keepAway(foe: Entity): Promise<string> {
    if (!this.senses.isUnderWay("shelter") && (await this.flee(foe))) return `Ran from ${aMob(foe)}.`;
    const reason = isFriendly(this.bot, foe)
      ? `a reflex does not strike ${aMob(foe)}`
      : "attacking is forbidden";
    throw new PrimitiveError(`There is nowhere to run, and ${reason}.`);
  }

  private async standUpTo(foe: Entity): Promise<void> {
    const { bot } = this;
    const { shoots = false } = mannerOf(bot, foe);
    // One that did not follow before would be left out of reach again.
    if (!shoots && foe.name !== "creeper" && !this.ignoredUntil.has(foe)) await this.leaveBrink();
    let inReachAt = Date.now();
    const isStandoff = () => Date.now() - inReachAt > STANDOFF_MS * (shoots ? 4 : 1);
    const stop = () => {
      if (canSee(bot, foe, ARM_REACH)) inReachAt = Date.now();
      const nearest = this.nextFoe();
      const isOutranked =
        nearest !== undefined &&
        (distanceTo(bot, nearest) < distanceTo(bot, foe) - 1 || (shoots && this.isStriking(nearest)));
      return isOutranked || isStandoff() || this.shouldFlee(foe) || (shoots && !nearest && this.isHiding());
    };
    const crowd = this.monsters.inSight(SIGHT_BLOCKS).filter((mob) => this.isAtBay(mob));
    const end = await fight(bot, foe, { stop, chase: shoots });
    // One that was merely knocked away, or fell behind, must be met again when it comes.
    const isKeptOff = isStandoff() && distanceTo(bot, foe) <= mannerOf(bot, foe).alarm + 1;
    if (end === "unreachable" || end === "timeout" || isKeptOff || (shoots && isStandoff())) this.ignore(foe);
    // They had the same time to come. Waiting for each in turn would never end.
    if (isKeptOff) for (const mob of crowd) if (this.isAtBay(mob)) this.ignore(mob);
  }

  /** A fight is lost with the first blow that throws the bot into lava or the void, so it picks its ground first. */
  private async leaveBrink(): Promise<void> {
    const { bot } = this;
    const { grid, dimension } = bodyOf(bot);
    if (!dimension.hasDeadlyDrops || !isExposed(grid, standingCell(bot))) return;
    const goal = { heuristic: () => 0, isEnd: (cell: Vec3) => !isExposed(grid, cell) };
    const rules = Object.assign(new Rules(bot), { mayBuild: false });
    await tryTravel(bot, goal, { rules, sprint: true, maxCost: LONGEST_RETREAT_TICKS });
  }

  /** Whether a monster that fights hand to hand is near, but out of reach. */
  private isAtBay(mob: Entity): boolean {
    const { bot } = this;
    const { alarm, shoots } = mannerOf(bot, mob);
    return !shoots && distanceTo(bot, mob) <= alarm + 1 && !canSee(bot, mob, ARM_REACH);
  }

  private ignore(mob: Entity): void {
    this.ignoredUntil.set(mob, Date.now() + (mob.name === "creeper" ? STANDOFF_MS * 2 : IGNORE_MS));
  }

  private mayFlee(foe: Entity): boolean {
    const most = this.bot.health > WEAK_HEALTH ? MOST_FLIGHTS.healthy : MOST_FLIGHTS.weak;
    return (
      !this.senses.isUnderWay("shelter") &&
      !mannerOf(this.bot, foe).fast &&
      !this.canWeather(foe) &&
      !this.isAtGrips(foe) &&
      (this.flights.get(foe) ?? 0) < most
    );
  }

  private shouldFlee(foe: Entity): boolean {
    if (!this.mayFlee(foe)) return false;
    return !canWin(this.bot, [foe, ...this.monsters.inSight(PACK_BLOCKS).filter((mob) => mob !== foe)]);
  }

  private canCharge(foe: Entity): boolean {
    const { bot } = this;
    const goal = anyOf([foe.position.floored()], (cell) =>
      canSee(bot, foe, ARM_REACH, cell.offset(0.5, 0, 0.5)),
    );
    const rules = flies(foe) ? onFoot(bot) : new Rules(bot);
    const route = findRoute(bodyOf(bot).grid, rules, standingCell(bot), goal, LONGEST_CHARGE_TICKS);
    return route.kind === "complete";
  }

  /** Runs from a monster, and returns whether the bot got anywhere. A bot that is cornered fights. */
  private async flee(foe: Entity): Promise<boolean> {
    const { bot, monsters } = this;
    const pack = [...new Set([foe, ...monsters.inSight(SIGHT_BLOCKS)])];
    const lead = (cell: Vec3, mob: Entity) => cell.distanceTo(mob.position);
    const isClearOf = (cell: Vec3, mob: Entity) =>
      (lead(cell, mob) >= SAFE_DISTANCE && !flies(mob)) ||
      (lead(cell, mob) >= COVER_DISTANCE && !canSee(bot, mob, Infinity, cell.offset(0.5, 0, 0.5)));
    const goal = {
      heuristic: (cell: Vec3) =>
        pack.reduce((sum, mob) => sum + Math.max(0, SAFE_DISTANCE - lead(cell, mob)), 0),
      isEnd: (cell: Vec3) => pack.every((mob) => !monsters.isPresent(mob) || isClearOf(cell, mob)),
    };
    const start = bot.entity.position.clone();
    const deadline = Date.now() + FLIGHT_MS;
    const isCaught = () => monsters.within(2).some((mob) => mannerOf(bot, mob).fast || this.isAtGrips(mob));
    const stop = () => Date.now() > deadline || isCaught() || (flies(foe) && this.isHiding());
    // A hit on a bridge or in mid-leap is a fall.
    const rules = new Rules(bot);
    if (bodyOf(bot).dimension.hasDeadlyDrops) Object.assign(rules, { mayBuild: false, mayLeap: false });
    await tryTravel(bot, goal, { rules, stop, sprint: true, maxCost: LONGEST_FLIGHT_TICKS });
    const gotAway = bot.entity.position.distanceTo(start) > 2;
    this.flights.set(foe, gotAway ? (this.flights.get(foe) ?? 0) + 1 : Infinity);
    this.fled ||= gotAway;
    return gotAway;
  }
}
