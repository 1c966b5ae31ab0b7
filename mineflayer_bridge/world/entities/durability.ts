/** What Unbreaking and Mending do to wear. */
import { rollBetween } from "../../gamedata/dice.ts";
import { ARMOUR } from "../../gamedata/equipment.ts";
import { enchantmentLevel, type Stack } from "../../gamedata/stack.ts";
import type { Random } from "../random.ts";
import type { Player } from "./player.ts";

/** The share of armour's wear that Unbreaking has no say in. */
const ARMOUR_ALWAYS_WEARS = 0.6;
const DURABILITY_A_POINT = 2;

/** How much of some wear an item takes. */
export function wearTaken(stack: Stack, amount: number, random: Random): number {
  if (stack.nbt?.Unbreakable?.value) return 0;
  const level = enchantmentLevel(stack, "unbreaking");
  if (level === 0) return amount;
  const always = stack.item in ARMOUR ? ARMOUR_ALWAYS_WEARS : 0;
  // A command can deal any damage, and no item outlasts this many draws.
  const points = Array.from({ length: Math.min(amount, 2 ** 20) });
  return points.filter(() => random.chance(always + (1 - always) / (level + 1))).length;
}

function repair({ damage = 0, ...stack }: Stack, most: number): Stack {
  return damage > most ? { ...stack, damage: damage - most } : stack;
}

/** Spends experience on what the player holds or wears that has Mending, in any order. Returns the points left. */
export function mend(player: Player, points: number): number {
  const { slots } = player.inventory;
  const waiting = player
    .equipmentSlots()
    .filter((slot) => slots[slot]?.damage && enchantmentLevel(slots[slot], "mending"));
  let left = points;
  while (left > 0 && waiting.length > 0) {
    const [slot] = waiting.splice(rollBetween(player.level.random, 0, waiting.length - 1), 1);
    const stack = slots[slot] as Stack;
    slots[slot] = repair(stack, left * DURABILITY_A_POINT);
    left -= Math.floor((stack.damage ?? 0) / DURABILITY_A_POINT);
  }
  return Math.max(0, left);
}
