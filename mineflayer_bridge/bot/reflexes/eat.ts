/** Eats when hungry, and to heal. */
import type { Bot } from "mineflayer";
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf, ticks } from "../body/body.ts";
import { isBurning } from "../body/creatures.ts";
import { bestFood, FULL_FOOD, HEALING_FOOD, swallow } from "../body/meals.ts";
import { WATER } from "../body/senses/states.ts";
import { mannerOf } from "./odds.ts";
import type { Reflex } from "./reflex.ts";

/** Low enough that no meal is wasted, and that a program can still eat afterwards. */
const HUNGRY_FOOD = 11;
/** Sprinting stops here. */
const FAMISHED_FOOD = 6;
const HURT_HEALTH = 17;
/** From here down it fills up, since a full stomach heals eight times as fast. */
const WOUNDED_HEALTH = 14;
const BADLY_HURT_HEALTH = 10;
/** A monster this near would arrive in the middle of the meal. */
const TOO_CLOSE_BLOCKS = 7;
const SHOT_BLOCKS = 24;

export const eat: Reflex = (bot, { monsters, spared, isDue, isUnderWay }) => {
  const isWanted = () => wantsFood(bot) || (isUnderWay("shelter") && bot.food < HEALING_FOOD);
  const isUnderFire = () => monsters.inSight(SHOT_BLOCKS).some((mob) => mannerOf(bot, mob).shoots);
  /** The walls go up first. */
  const mustWait = () =>
    monsters.inSight(TOO_CLOSE_BLOCKS).length > 0 ||
    (isUnderFire() && (isUnderWay("shelter") || isDue("shelter")));
  const nextMeal = () => (isWanted() && !mustWait() ? mealFor(bot, spared()) : undefined);
  async function run(): Promise<string | undefined> {
    const eaten = new Set<string>();
    for (let meal = nextMeal(); meal; meal = nextMeal()) {
      if (!(await swallow(bot, meal)))
        throw new PrimitiveError(`The server did not let the bot eat ${meal}.`);
      eaten.add(meal);
      await ticks(bot, 2);
    }
    return eaten.size > 0
      ? `Ate ${[...eaten].join(" and ")}. Food is ${bot.food} of ${FULL_FOOD}.`
      : undefined;
  }
  return () => (isWanted() && isGoodMoment(bot) && nextMeal() ? { doing: "eating", run } : undefined);
};

function wantsFood(bot: Bot): boolean {
  const { food, health } = bot;
  return (
    food <= HUNGRY_FOOD ||
    (health <= HURT_HEALTH && food < HEALING_FOOD) ||
    (health <= (isBurning(bot) ? HURT_HEALTH : WOUNDED_HEALTH) && food < FULL_FOOD)
  );
}

function isUrgent({ food, health }: Bot): boolean {
  return food <= FAMISHED_FOOD || (health <= BADLY_HURT_HEALTH && food < HEALING_FOOD);
}

function mealFor(bot: Bot, spared: readonly string[]): string | undefined {
  const meal = bestFood(bot, isUrgent(bot), spared)?.name;
  return meal?.endsWith("golden_apple") && bot.health > BADLY_HURT_HEALTH ? undefined : meal;
}

/** Whether the bot can eat now. Unless it is urgent, a meal waits for whatever would be lost by stopping. */
function isGoodMoment(bot: Bot): boolean {
  const { grid, cancelDig } = bodyOf(bot);
  const feet = bot.entity.position.floored();
  const isSteady = grid.is(WATER, feet) ? !grid.is(WATER, feet, 1) : bot.entity.onGround;
  const isChewing = bot.usingHeldItem && (bot.heldItem?.name ?? "") in bot.registry.foodsByName;
  if (!isSteady || isChewing || bot.isSleeping) return false;
  const isAiming = /^(fishing_rod|bow|crossbow)$/.test(bot.heldItem?.name ?? "");
  return isUrgent(bot) || !(bot.currentWindow || cancelDig || bot.targetDigBlock || isAiming);
}
