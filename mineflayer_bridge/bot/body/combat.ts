/** Fighting hand to hand. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Item } from "prismarine-item";
import { extraDamage } from "../../gamedata/enchantmentEffects.ts";
import { FIST, WEAPONS } from "../../gamedata/equipment.ts";
import { MOBS } from "../../gamedata/mobs.ts";
import { bodyOf, lowerShield, ticks, until } from "./body.ts";
import { ARM_REACH, approach, canSee, distanceTo, isDead, metadataOf, middleOf } from "./creatures.ts";
import { toolOf } from "./enchantments.ts";
import { nextFireball } from "./fireballs.ts";
import { hold, holdNoTool } from "./inventory.ts";
import { parry } from "./parry.ts";
import { dashAt } from "./path/dash.ts";
import { Rules } from "./path/rules.ts";
import { standStill } from "./path/stride.ts";
import { type TravelOptions, tryTravel } from "./path/travel.ts";
import { OPEN } from "./senses/states.ts";
import { hasShield, loweringShield, raiseShield } from "./shield.ts";
import { flies, holdsCrossbow } from "./tempers.ts";

export type FightEnd = "dead" | "gone" | "unreachable" | "stopped" | "timeout";

export interface FightOptions {
  seconds?: number;
  stop?: () => boolean;
  /** When false it holds its ground, except before a creeper that is about to blow. */
  chase?: boolean;
}

/** A mob cannot be hurt twice within this time. */
const RECOVERY_MS = 550;
/** A creeper's fuse goes out at 7 blocks. */
const CREEPER_BERTH = 7.5;
/** A bot that is still this near so long into the fuse will not get clear, and takes the blast on its shield. */
const [BLAST_BLOCKS, RETREAT_MS] = [4, 600];
const AMBUSH_RANGE = 5.5;
const AMBUSH_TICKS = 30;
const SNAG_TICKS = 6;
const FAILED_SEARCHES = 3;
const ARCHERS = ["skeleton", "stray", "witch", "pillager", "blaze"];
/** How long it waits for a flying mob to come down, or to throw something that can be struck back. */
const HOVER_PATIENCE_MS = 20_000;
/** The longest walk toward one. */
const HOVER_WALK_TICKS = 300;
/** From farther off, a ghast has drifted clear before its fireball is back. */
const GHAST_RANGE = 20;
/** A shield that is lowered for a blow takes this long to work again. */
const SHIELD_GAP_TICKS = 7;

function rechargeMs(item: Item | null | undefined): number {
  return Math.max(RECOVERY_MS, 1000 / (WEAPONS[item?.name ?? ""] ?? FIST).speed);
}

/** The one that does most damage in a second, to a kind of mob if one is named. Undefined when the fist is as good. */
export function bestWeapon(bot: Bot, foe = ""): Item | undefined {
  function rate(item?: Item): number {
    const weapon = WEAPONS[item?.name ?? ""];
    if (!weapon) return FIST.damage / rechargeMs(item);
    const tool = toolOf(bot, item);
    // Other enchantments, such as Looting, settle a tie.
    const others = Object.keys(tool?.enchantments ?? {}).length / 100;
    return (weapon.damage + extraDamage(tool, foe) + others) / rechargeMs(item);
  }
  return [undefined, ...bot.inventory.items()].reduce((best, item) =>
    rate(item) > rate(best) ? item : best,
  );
}

/** Tells why a fight is over, or undefined while it goes on. */
export function referee(
  bot: Bot,
  foe: Entity,
  { seconds = 30, stop }: FightOptions,
): () => FightEnd | undefined {
  const deadline = Date.now() + seconds * 1000;
  return () => {
    if (isDead(bot, foe)) return "dead";
    if (!foe.isValid) return "gone";
    if (stop?.()) return "stopped";
    return Date.now() >= deadline ? "timeout" : undefined;
  };
}

/**
 * Strikes with the best weapon, at full charge and within a player's reach. Between blows it parries fireballs
 * and stands behind a shield, if it has one. Picks nothing up.
 */
export async function fight(bot: Bot, foe: Entity, options: FightOptions = {}): Promise<FightEnd> {
  using _ = loweringShield(bot);
  const body = bodyOf(bot);
  const end = referee(bot, foe, options);
  const arm = swordArm(bot, foe.name);
  const isArcher = ARCHERS.includes(foe.name ?? "") || holdsCrossbow(foe);
  const dash = dashing(bot, foe);
  const isDangerous = (MOBS[foe.name ?? ""]?.temper ?? "passive") !== "passive";
  const isNear = () => distanceTo(bot, foe) < AMBUSH_RANGE;
  const isInterrupted = () => end() !== undefined || parry(bot) !== undefined;
  // A blaze comes to strike whoever is within 2 blocks, and does not back away.
  const keepsOff = () => foe.name === "blaze" && canSee(bot, foe, ARM_REACH);
  let litAt: number | undefined;
  const isCornered = () =>
    litAt !== undefined &&
    Date.now() - litAt >= RETREAT_MS &&
    distanceTo(bot, foe) < BLAST_BLOCKS &&
    hasShield(bot);
  let waited = 0;
  let engagedAt = Date.now();
  const isComing = () => isDangerous && !isArcher && !flies(foe) && isNear() && waited < AMBUSH_TICKS;
  for (let failures = 0; failures < FAILED_SEARCHES; await ticks(bot)) {
    const result = end();
    if (result) return result;
    litAt = isAboutToBlow(bot, foe) ? (litAt ?? Date.now()) : undefined;
    if (isCornered()) {
      await raiseShield(bot, middleOf(foe));
      continue;
    }
    if (isNear()) await arm.ready();
    if (isComing()) waited++;
    const inReach = canSee(bot, foe, ARM_REACH);
    if (inReach && !nextFireball(bot, SHIELD_GAP_TICKS) && (await arm.strike(foe))) {
      failures = waited = 0;
      engagedAt = Date.now();
    }
    const answer = parry(bot);
    if (answer) {
      if (foe.name === "ghast") engagedAt = Date.now();
      await answer();
      continue;
    }
    // An archer backs away, and shoots for as long as the chase takes.
    const isDashing = isArcher && options.chase !== false && !keepsOff() && !isAloft(bot, foe) && dash();
    // A mob that comes by itself is best met standing, with the first blow ready.
    const stands =
      !isDashing && !isAboutToBlow(bot, foe) && (inReach || options.chase === false || isComing());
    if (stands && isDangerous && hasShield(bot)) await raiseShield(bot, middleOf(foe));
    else lowerShield(body);
    if (isDashing) continue;
    if (stands) standStill(bot);
    else if (isAboutToBlow(bot, foe)) await backOff(bot, foe, isCornered);
    else if (isAloft(bot, foe)) {
      if (Date.now() - engagedAt > HOVER_PATIENCE_MS) break;
      await waitBelow(bot, foe, isInterrupted);
    } else if (
      !(await approach(bot, foe, ARM_REACH, () => isInterrupted() || isComing(), chaseOf(bot, foe, isArcher)))
    ) {
      failures++;
      standStill(bot);
      await ticks(bot, 10);
    }
  }
  return end() ?? "unreachable";
}

/** A bridge to what flies would be shot from. */
function chaseOf(bot: Bot, foe: Entity, sprint: boolean): TravelOptions {
  return flies(foe)
    ? { sprint, rules: Object.assign(new Rules(bot), { mayBuild: false, mayLeap: false }) }
    : { sprint };
}

export function onFoot(bot: Bot): Rules {
  return Object.assign(new Rules(bot), { mayBuild: false, mayDig: false, mayLeap: false });
}

function isAloft(bot: Bot, foe: Entity): boolean {
  const cell = foe.position.floored();
  const { grid } = bodyOf(bot);
  return foe.name === "ghast" || (flies(foe) && grid.is(OPEN, cell) && grid.is(OPEN, cell, -1));
}

/** Gets as near to a flying mob as the ground allows. A pillar or a bridge would be left behind, or shot from. */
async function waitBelow(bot: Bot, foe: Entity, stop: () => boolean): Promise<void> {
  const trip = { rules: onFoot(bot), maxCost: HOVER_WALK_TICKS };
  if (foe.name !== "ghast" && (await approach(bot, foe, ARM_REACH, stop, trip))) return;
  const range = foe.name === "ghast" ? GHAST_RANGE : 2 * ARM_REACH;
  if (!canSee(bot, foe, range)) await approach(bot, foe, range, stop, trip);
  standStill(bot);
  await until(bot, () => stop() || canSee(bot, foe, ARM_REACH), 10);
}

/** Leaves the chase to the path search for a while once the body snags on a corner. */
function dashing(bot: Bot, foe: Entity): () => boolean {
  const { self } = bodyOf(bot);
  let last = self.entity.position.clone();
  let snagged = 0;
  return () => {
    const { position } = self.entity;
    snagged = position.xzDistanceTo(last) < 0.03 ? snagged + 1 : 0;
    last = position.clone();
    return snagged < SNAG_TICKS && dashAt(bot, foe.position);
  };
}

/** Keeps track of the weapon's charge, which a blow or a change of item empties. */
export function swordArm(bot: Bot, foeName?: string) {
  const { self } = bodyOf(bot);
  let chargedAt = 0;
  return {
    isCharged: () => Date.now() >= chargedAt,
    async ready(): Promise<void> {
      const weapon = bestWeapon(self, foeName);
      const before = self.heldItem?.name;
      if (!weapon) await holdNoTool(bot);
      else if (weapon.slot !== self.heldItem?.slot) await hold(bot, weapon);
      if (self.heldItem?.name !== before)
        chargedAt = Date.now() + 1000 / (WEAPONS[weapon?.name ?? ""] ?? FIST).speed;
    },
    async strike(foe: Entity): Promise<boolean> {
      await self.lookAt(middleOf(foe), true);
      if (Date.now() < chargedAt) return false;
      lowerShield(bodyOf(bot));
      self.attack(foe);
      chargedAt = Date.now() + rechargeMs(self.heldItem);
      return true;
    },
  };
}

export function isAboutToBlow(bot: Bot, foe: Entity): boolean {
  return foe.isValid && !isDead(bot, foe) && metadataOf(bot, foe, "swell_dir") === 1;
}

async function backOff(bot: Bot, creeper: Entity, stop: () => boolean): Promise<void> {
  const heuristic = (cell: Entity["position"]) =>
    Math.max(0, CREEPER_BERTH - cell.offset(0.5, 0, 0.5).distanceTo(creeper.position));
  const options = {
    stop: () => !isAboutToBlow(bot, creeper) || stop(),
    maxCost: 60,
    sprint: true,
    allOrNothing: false,
  };
  await tryTravel(bot, { heuristic, isEnd: (cell) => heuristic(cell) === 0 }, options);
}
