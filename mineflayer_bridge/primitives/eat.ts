import type { Bot } from "mineflayer";
import { ticks } from "../bot/body/body.ts";
import { findItem } from "../bot/body/inventory.ts";
import { bestFood, FULL_FOOD, swallow } from "../bot/body/meals.ts";
import { itemNames } from "../bot/body/names.ts";
import { report } from "../bot/body/report.ts";
import { FOODS } from "../gamedata/foods.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const DRINKS = /^(milk_bucket|potion)$/;
const FULL = "the food bar is full. Work or sprint until it drops";

/** Eats one `name`, or the best food carried. The food bar must be below 20. */
export async function eat(bot: Bot, name?: string): Promise<void> {
  const meal = name == null ? anyMeal(bot) : namedMeal(bot, name);
  if (!(await swallow(bot, meal))) {
    throw new PrimitiveError(`Could not eat ${meal}: ${isFull(bot) ? FULL : "the server did not allow it"}.`);
  }
  // The new food level follows the last bite.
  await ticks(bot, 2);
  report(bot, `Ate ${meal}. Food is ${bot.food} of ${FULL_FOOD}.`);
}

function isFull(bot: Bot): boolean {
  return bot.food >= FULL_FOOD && bot.game.gameMode !== "creative";
}

function anyMeal(bot: Bot): string {
  if (bot.food >= FULL_FOOD) throw new PrimitiveError(`Cannot eat: ${FULL}.`);
  const item = bestFood(bot, true);
  if (!item) throw new Shortfall("Cannot eat: there is no safe food in the inventory.");
  return item.name;
}

function namedMeal(bot: Bot, name: string): string {
  const edible = [...itemNames(bot, name)].filter((each) => FOODS[each] || DRINKS.test(each));
  if (edible.length === 0) throw new PrimitiveError(`${name} is not food.`);
  const item = findItem(bot, new Set(edible));
  if (!item) throw new Shortfall(`Cannot eat ${name}: there is none in the inventory.`);
  if (isFull(bot) && FOODS[item.name]?.alwaysEdible === false)
    throw new PrimitiveError(`Cannot eat ${name}: ${FULL}.`);
  return item.name;
}
