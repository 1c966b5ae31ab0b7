import type { Bot, EquipmentDestination } from "mineflayer";
import { findItem, hold, isNamed } from "../bot/body/inventory.ts";
import { itemNames } from "../bot/body/names.ts";
import { click, leftClick, withWindow } from "../bot/body/windows.ts";
import { ARMOUR } from "../gamedata/equipment.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const NOT_ARMOUR: Record<string, EquipmentDestination | undefined> = { shield: "off-hand", elytra: "torso" };

/** Wears armour, puts a shield in the off hand, or holds any other item. */
export async function equipItem(bot: Bot, name: string): Promise<void> {
  const names = itemNames(bot, name);
  const isEquipped = () =>
    [...names].some((each) => bot.inventory.slots[bot.getEquipmentDestSlot(placeFor(each))]?.name === each);
  if (isEquipped()) return;
  const item = findItem(bot, names);
  if (!item) throw new Shortfall(`Cannot equip ${name}: there is none in the inventory.`);
  const place = placeFor(item.name);
  if (place === "hand") await hold(bot, item);
  else await wear(bot, item.name, bot.getEquipmentDestSlot(place));
  if (!isEquipped()) throw new PrimitiveError(`The server would not let the bot equip ${item.name}.`);
}

function placeFor(name: string): EquipmentDestination {
  return ARMOUR[name]?.slot ?? NOT_ARMOUR[name] ?? "hand";
}

/** What was worn takes the new item's slot, so a full inventory is no hindrance. */
function wear(bot: Bot, name: string, slot: number): Promise<void> {
  return withWindow(bot, null, async (window) => {
    const from = window.slots.findIndex((item) => item && isNamed(item, name));
    if (from >= 0) await click(bot, window, [from, slot, from].map(leftClick));
  });
}
