/** One villager's offers: drawing them, pricing them, and matching a payment. */
import { rollBetween } from "../../../gamedata/dice.ts";
import { drawEnchantments, enchanted } from "../../../gamedata/enchantments.ts";
import { registry } from "../../../gamedata/registry.ts";
import type { Enchantments } from "../../../gamedata/stack.ts";
import { priceOf, TRADES, type Trade } from "../../../gamedata/trades.ts";
import { type Profession, VILLAGER_TYPES, type VillagerType } from "../../../gamedata/villagers.ts";
import type { Random } from "../../random.ts";
import { range } from "../../windows/inventory.ts";
import { type Stack, stackSize } from "../../windows/stack.ts";

export interface Offer {
  cost: Stack[];
  result: Stack;
  uses: number;
  maxUses: number;
  experience: number;
  priceMultiplier: number;
  /** It rises when the offer sells well between restockings, and raises the price while above 0. */
  demand: number;
  /** Added to the price for the present customer, by their reputation. */
  specialPrice: number;
}

const OFFERS_A_LEVEL = 2;

/** What a ware is enchanted with, and its price in emeralds, given that of the plain ware. */
interface Finish {
  enchantments: Enchantments;
  price: number;
}

/** The levels that a tool or a piece of armour is enchanted at. Each costs an emerald. */
const GEAR_LEVELS = [5, 19] as const;
const HIGHEST_PRICE = 64;
/** Every book that can be for sale: by its enchantment, then its level, with the range of emeralds that it adds. */
const BOOKS = registry.enchantmentsArray
  .filter(({ tradeable }) => tradeable)
  .map(({ name, maxLevel, treasureOnly }) =>
    range(1, maxLevel + 1).map((level) => ({
      enchantments: { [name]: level },
      markup: [3 * level, 4 + 13 * level] as const,
      factor: treasureOnly ? 2 : 1,
    })),
  );

function finishBook(plain: number, random: Random): Finish {
  const levels = BOOKS[random.below(BOOKS.length)];
  const { enchantments, markup, factor } = levels[random.below(levels.length)];
  return { enchantments, price: factor * (plain + rollBetween(random, ...markup)) };
}

function finishGear(plain: number, random: Random, item: string): Finish {
  const levels = rollBetween(random, ...GEAR_LEVELS);
  return { enchantments: drawEnchantments(random, item, levels), price: plain + levels };
}

function enchant({ cost: [emeralds, ...rest], result, ...offer }: Offer, random: Random): Offer {
  const finish = result.item === "enchanted_book" ? finishBook : finishGear;
  const { enchantments, price } = finish(emeralds.count, random, result.item);
  const cost = [{ ...emeralds, count: Math.min(price, HIGHEST_PRICE) }, ...rest];
  return { ...offer, cost, result: enchanted(result, { ...enchantments }) };
}

function offerOf({ enchanted: isEnchanted, ...trade }: Trade, type: VillagerType, random: Random): Offer {
  const cost = trade.cost.map((stack) =>
    stack.item === "oak_boat" ? { ...stack, item: VILLAGER_TYPES[type].boat } : stack,
  );
  const offer = { ...trade, cost, uses: 0, demand: 0, specialPrice: 0 };
  return isEnchanted ? enchant(offer, random) : offer;
}

/** The offers that a villager gains on reaching a level, from 1 to 5. */
export function drawOffers(
  profession: Profession,
  rank: number,
  type: VillagerType,
  random: Random,
): Offer[] {
  const trades = [...(TRADES[profession]?.[rank - 1] ?? [])];
  while (trades.length > OFFERS_A_LEVEL) trades.splice(random.below(trades.length), 1);
  return trades.map((trade) => offerOf(trade, type, random));
}

/** What an offer costs now. */
export function costOf(offer: Offer): Stack[] {
  const [first, ...rest] = offer.cost;
  return [{ ...first, count: priceOf(first.count, stackSize(first), offer) }, ...rest];
}

/** Whether two slots, in this order, pay for an offer. A slot that it does not need must be empty. */
export function pays(offer: Offer, payment: (Stack | null)[]): boolean {
  const cost = costOf(offer);
  return payment.every(
    (stack, index) => stack?.item === cost[index]?.item && (!stack || stack.count >= cost[index].count),
  );
}
