/** What each kind of monster is like to fight, and whether a fight is worth it. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import { ARMOUR, FIST, WEAPONS } from "../../gamedata/equipment.ts";
import { MOBS } from "../../gamedata/mobs.ts";
import { bodyOf } from "../body/body.ts";
import { bestWeapon } from "../body/combat.ts";
import { distanceTo, isBaby, isBurning, metadataOf } from "../body/creatures.ts";
import { WATER } from "../body/senses/states.ts";
import { hasShield } from "../body/shield.ts";
import { holdsCrossbow } from "../body/tempers.ts";

export interface Manner {
  /** The distance in blocks at which the bot responds. Once the mob has struck, any distance will do. */
  alarm: number;
  /** Health lost in each second of a fight on normal difficulty. Knockback keeps slow mobs off. */
  harm: number;
  shoots?: boolean;
  /** The share of the harm that gets past a shield, if not the usual one. */
  pastShield?: number;
  /** Whether its hits set fire, which no armour stops. */
  burns?: boolean;
  /** Whether it is too fast to run from. */
  fast?: boolean;
}

const WALKER: Manner = { alarm: 4.5, harm: 0.3 };
const ARCHER: Manner = { alarm: 8, harm: 1.5, shoots: true };
const MANNERS: [names: RegExp, manner: Manner][] = [
  [/^creeper$/, { alarm: 6, harm: 1.5 }],
  [/^(skeleton|stray|bogged|pillager)$/, ARCHER],
  [/^blaze$/, { alarm: 8, harm: 2, shoots: true, pastShield: 0.3, burns: true }],
  // Only its fireballs are answered.
  [/^ghast$/, { alarm: 4.5, harm: 0.5 }],
  // Its toss carries far, so the bot needs time to pick its ground.
  [/^[hz]oglin$/, { alarm: 9, harm: 2, fast: true }],
  [/^(wither_skeleton|piglin|zombified_piglin)$/, { alarm: 5.5, harm: 2, fast: true }],
  [/^magma_cube$/, { alarm: 5.5, harm: 1 }],
  [/^witch$/, { alarm: 10, harm: 2, shoots: true }],
  [/spider$|^(wolf|bee|phantom|vex|silverfish)$/, { alarm: 5.5, harm: 1, fast: true }],
  [/^enderman$/, { alarm: 5.5, harm: 4, fast: true }],
  [/^(warden|iron_golem|ravager|vindicator|piglin_brute|polar_bear)$/, { alarm: 8, harm: 8 }],
];
const SEVERITY: Record<string, number> = { peaceful: 0, easy: 0.8, normal: 1, hard: 1.5 };
/** The share of harm that gets past a shield. */
const PAST_SHIELD = 0.6;
/** The health that a fight must be expected to leave. */
const RESERVE_HEALTH = 5;
/** What one bout of burning costs. */
const BURN_HEALTH = 4;
/** In blocks a second. An archer backs away, so there is always some chasing. */
const CHASE = { onLand: 5, inWater: 1.2, blocksAtLeast: 8 };

export function mannerOf(bot: Bot, mob: Entity): Manner {
  if (holdsCrossbow(mob)) return ARCHER;
  const manner = MANNERS.find(([names]) => names.test(mob.name ?? ""))?.[1] ?? WALKER;
  return isBaby(bot, mob) ? { ...manner, harm: 1, fast: true } : manner;
}

function secondsToCatch(bot: Bot, archer: Entity): number {
  const isWet = [bot.entity, archer].some(({ position }) => bodyOf(bot).grid.is(WATER, position.floored()));
  const blocks = Math.max(CHASE.blocksAtLeast, distanceTo(bot, archer));
  return blocks / (isWet ? CHASE.inWater : CHASE.onLand);
}

/**
 * Whether the bot can expect to win with health to spare. `foes` are fought in order, and each does harm
 * until its turn is over.
 */
export function canWin(bot: Bot, foes: readonly Entity[]): boolean {
  const { damage, speed } = WEAPONS[bestWeapon(bot)?.name ?? ""] ?? FIST;
  const worn = bot.inventory.slots
    .slice(5, 9)
    .reduce((sum, item) => sum + (ARMOUR[item?.name ?? ""]?.points ?? 0), 0);
  let seconds = 0;
  let loss = 0;
  for (const foe of foes) {
    const { harm, shoots, pastShield = PAST_SHIELD } = mannerOf(bot, foe);
    const health = Number(metadataOf(bot, foe, "health") ?? MOBS[foe.name ?? ""]?.health ?? 20);
    seconds += Math.ceil(health / damage) / Math.min(speed, 1.8) + (shoots ? secondsToCatch(bot, foe) : 0);
    loss += seconds * harm * (hasShield(bot) ? pastShield : 1);
  }
  const burns = Number(isBurning(bot)) + Number(foes.some((foe) => mannerOf(bot, foe).burns));
  return (
    bot.health - burns * BURN_HEALTH - loss * (SEVERITY[bot.game.difficulty] ?? 1) * (1 - worn / 30) >=
    RESERVE_HEALTH
  );
}
