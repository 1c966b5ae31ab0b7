import { ARMOUR } from "../../gamedata/equipment.ts";
import { type Stack, sameKind, stackSize, withCount } from "./stack.ts";

export type Hand = "main" | "off";

/** Slots are numbered as in the player's own window, whose first five are the crafting grid's. */
export const ARMOUR_SLOTS = { head: 5, torso: 6, legs: 7, feet: 8 } as const;
export const MAIN_START = 9;
export const HOTBAR_START = 36;
export const OFF_HAND = 45;

const WORN_ON_HEAD = /^carved_pumpkin$|(?<!piston)_head$|_skull$/;

export function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

const FILL_ORDER = [...range(HOTBAR_START, OFF_HAND), ...range(MAIN_START, HOTBAR_START)];

/** The armour slot that takes an item, if any does. */
export function wornIn(item: string): number | undefined {
  const slot = ARMOUR[item]?.slot;
  if (slot) return ARMOUR_SLOTS[slot];
  if (item === "elytra") return ARMOUR_SLOTS.torso;
  return WORN_ON_HEAD.test(item) ? ARMOUR_SLOTS.head : undefined;
}

export class Inventory {
  readonly slots = new Array<Stack | null>(OFF_HAND + 1).fill(null);
  /** The hotbar slot in the main hand, from 0 to 8. */
  selected = 0;

  slotOf(hand: Hand): number {
    return hand === "main" ? HOTBAR_START + this.selected : OFF_HAND;
  }

  /** Tops up stacks and then fills empty slots, in vanilla's order. Returns what did not fit. */
  add(stack: Stack): Stack | null {
    let left = stack.count;
    for (const index of [this.slotOf("main"), OFF_HAND, ...FILL_ORDER]) {
      const held = this.slots[index];
      if (held && sameKind(held, stack)) left -= this.fill(index, stack, left);
    }
    for (const index of FILL_ORDER) if (!this.slots[index]) left -= this.fill(index, stack, left);
    return withCount(stack, left);
  }

  /** Takes up to `count` from a slot, and returns them. */
  remove(index: number, count: number): Stack | null {
    const stack = this.slots[index];
    if (!stack) return null;
    this.slots[index] = withCount(stack, stack.count - count);
    return withCount(stack, Math.min(count, stack.count));
  }

  private fill(index: number, kind: Stack, available: number): number {
    const present = this.slots[index]?.count ?? 0;
    const added = Math.min(available, stackSize(kind) - present);
    if (added <= 0) return 0;
    this.slots[index] = withCount(kind, present + added);
    return added;
  }
}
