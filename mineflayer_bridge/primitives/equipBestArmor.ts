import type { Bot } from "mineflayer";
import type { Item } from "prismarine-item";
import { findItem } from "../bot/body/inventory.ts";
import { report } from "../bot/body/report.ts";
import { ARMOUR, type ArmourSlot } from "../gamedata/equipment.ts";
import { equipItem } from "./equipItem.ts";
import { Shortfall } from "./failure.ts";

const SLOTS: ArmourSlot[] = ["head", "torso", "legs", "feet"];

/** Wears the best armour carried, and a shield. */
export async function equipBestArmor(bot: Bot): Promise<void> {
  const pieces = [...SLOTS.map((slot) => bestFor(bot, slot)), findItem(bot, "shield")];
  const names = pieces.flatMap((piece) => piece?.name ?? []);
  if (names.length === 0) throw new Shortfall("There is no armour or shield in the inventory.");
  for (const name of names) await equipItem(bot, name);
  report(bot, `Wearing ${names.join(", ")}.`);
}

function bestFor(bot: Bot, slot: ArmourSlot): Item | undefined {
  const protection = ({ name }: Item) => (ARMOUR[name]?.points ?? 0) + (ARMOUR[name]?.toughness ?? 0) / 10;
  return [bot.inventory.slots[bot.getEquipmentDestSlot(slot)], ...bot.inventory.items()]
    .flatMap((item) => (item && ARMOUR[item.name]?.slot === slot ? [item] : []))
    .sort((a, b) => protection(b) - protection(a))[0];
}
