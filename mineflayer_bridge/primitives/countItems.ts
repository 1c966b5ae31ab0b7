import type { Bot } from "mineflayer";
import { countOf } from "../bot/body/inventory.ts";
import { itemNames } from "../bot/body/names.ts";

/** How many of an item or tag ("#planks") the inventory holds. Needs no await. */
export function countItems(bot: Bot, name: string): number {
  return countOf(bot, itemNames(bot, name));
}
