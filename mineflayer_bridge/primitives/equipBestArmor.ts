import type { Bot } from "mineflayer";
import { bestArmour, wear } from "../bot/body/armour.ts";
import { findItem } from "../bot/body/inventory.ts";
import { report } from "../bot/body/report.ts";
import type { ArmourSlot } from "../gamedata/equipment.ts";
import { equipItem } from "./equipItem.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const SLOTS: ArmourSlot[] = ["head", "torso", "legs", "feet"];

/** Wears the best armour carried, and a shield. In the Nether one worn golden piece stays on. */
export async function equipBestArmor(bot: Bot): Promise<void> {
  const names: string[] = [];
  for (const place of SLOTS) {
    const [piece, slot] = [bestArmour(bot, place), bot.getEquipmentDestSlot(place)];
    if (!piece) continue;
    if (piece.slot !== slot) await wear(bot, piece, slot);
    if (bot.inventory.slots[slot]?.name !== piece.name)
      throw new PrimitiveError(`The server would not let the bot equip ${piece.name}.`);
    names.push(piece.name);
  }
  if (findItem(bot, "shield")) {
    await equipItem(bot, "shield");
    names.push("shield");
  }
  if (names.length === 0) throw new Shortfall("There is no armour or shield in the inventory.");
  report(bot, `Wearing ${names.join(", ")}.`);
}
