/** Choosing and putting on armour. */
import type { Bot } from "mineflayer";
import type { Item } from "prismarine-item";
import { protectedShare } from "../../gamedata/enchantmentEffects.ts";
import { ARMOUR, type ArmourSlot } from "../../gamedata/equipment.ts";
import { enchantmentsOf } from "./enchantments.ts";
import { click, leftClick, withWindow } from "./windows.ts";

/** How much of the harm that a bot comes to is of each type, roughly. */
const HARMS = { mob_attack: 0.5, arrow: 0.2, explosion: 0.1, fall: 0.1, lava: 0.1 };
/** A point of armour stops this share of a light blow. */
const SHARE_A_POINT = 0.04;
const WORN_SLOTS = [5, 9] as const;

/**
 * The piece that protects most, worn or carried. One with the Curse of Binding is neither put on nor taken off.
 * In the Nether the last golden piece stays on, as it keeps piglins calm.
 */
export function bestArmour(bot: Bot, slot: ArmourSlot): Item | undefined {
  const isBinding = (item: Item) => "binding_curse" in enchantmentsOf(bot, item);
  const worn = bot.inventory.slots[bot.getEquipmentDestSlot(slot)];
  if (worn && (isBinding(worn) || calmsPiglins(bot, worn))) return worn;
  return [worn, ...bot.inventory.items()]
    .flatMap((item) => (item && ARMOUR[item.name]?.slot === slot && !isBinding(item) ? [item] : []))
    .sort((a, b) => protection(bot, b) - protection(bot, a))[0];
}

function calmsPiglins(bot: Bot, piece: Item): boolean {
  const golden = bot.inventory.slots.slice(...WORN_SLOTS).filter((item) => item?.name.startsWith("golden_"));
  return bot.game.dimension === "the_nether" && golden.length === 1 && golden[0]?.slot === piece.slot;
}

/** In points of armour. Other enchantments settle a tie. */
function protection(bot: Bot, piece: Item): number {
  const { points = 0, toughness = 0 } = ARMOUR[piece.name] ?? {};
  const enchantments = enchantmentsOf(bot, piece);
  const shares = Object.entries(HARMS).map(
    ([type, weight]) => weight * protectedShare([{ item: piece.name, enchantments }], type),
  );
  const magic = shares.reduce((sum, share) => sum + share) / SHARE_A_POINT;
  return points + toughness / 10 + magic + Object.keys(enchantments).length / 100;
}

/** What was worn takes the new item's slot, so a full inventory is no hindrance. */
export function wear(bot: Bot, item: Item, slot: number): Promise<void> {
  return withWindow(bot, null, async (window) => {
    // A reflex may have moved it since it was chosen.
    const isThere = window.slots[item.slot]?.name === item.name;
    const from = isThere ? item.slot : window.slots.findIndex((each) => each?.name === item.name);
    if (from >= 0) await click(bot, window, [from, slot, from].map(leftClick));
  });
}
