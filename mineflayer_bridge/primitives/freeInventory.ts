import type { Bot } from "mineflayer";
import type { Item } from "prismarine-item";
import type { Vec3 } from "vec3";
import { junkStacks, throwAway } from "../bot/body/discard.ts";
import { SPOIL } from "../bot/body/inventory.ts";
import { itemNames, wholeCount } from "../bot/body/names.ts";
import { linger } from "../bot/body/path/stride.ts";
import { tryTravel } from "../bot/body/path/travel.ts";
import { litterCells } from "../bot/body/senses/litter.ts";
import { PrimitiveError } from "./failure.ts";

const PRECIOUS =
  /diamond|netherite|emerald|iron|gold|bucket|_bed$|^(coal|crafting_table|furnace|stick|arrow|string|flint.*|bow|shield)$/;
/** These take a journey to get again, and are never thrown. */
const RARE = /^(blaze_(rod|powder)|ender_(pearl|eye)|obsidian)$/;
/** A thrown item can be picked up after this long. */
const PICKUP_DELAY = 42;
const CLEARANCE = 5;
const MOST_ROUNDS = 7;

/**
 * Throws away stone and dirt, then the smallest stacks, until `slots` slots are free, and walks off a little.
 * Name the task's products in `keep` (items or tags), which it never throws.
 */
export async function freeInventory(bot: Bot, slots = 4, keep: string[] = []): Promise<void> {
  const wanted = wholeCount(slots, "slots");
  const kept = new Set([keep].flat().flatMap((name) => [...itemNames(bot, name)]));
  const lacking = () => wanted - bot.inventory.emptySlotCount();
  for (let round = 0; round < MOST_ROUNDS && lacking() > 0; round++) {
    let stacks = leastUsefulFirst(bot, kept);
    if (stacks.length < lacking()) {
      const most = bot.inventory.emptySlotCount() + stacks.length;
      throw new PrimitiveError(`Cannot free ${wanted} slots: with what is to be kept, ${most} is the most.`);
    }
    // Every dig brings in more spoil. If that keeps taking a slot, it stays and other junk goes.
    const others = stacks.filter(({ name }) => !SPOIL.includes(name) && !PRECIOUS.test(name));
    if (round > 1 && others.length >= lacking()) stacks = others;
    await throwAway(bot, stacks.slice(0, lacking()));
    await linger(bot, PICKUP_DELAY);
    const fellBack = round % 2 === 1 && lacking() > 0;
    if (round === 0 || fellBack) await moveAway(bot);
  }
  if (lacking() > 0) {
    throw new PrimitiveError(
      `Freed ${bot.inventory.emptySlotCount()} of ${wanted} slots: the bot is shut in, and picks up what it throws.`,
    );
  }
}

/** From the litter or, if all of that fell back, from the place where it did. */
async function moveAway(bot: Bot): Promise<void> {
  const lying = litterCells(bot);
  const litter = lying.length > 0 ? lying : [bot.entity.position.floored()];
  const tooNear = (cell: Vec3) => Math.max(0, ...litter.map((each) => CLEARANCE - cell.distanceTo(each)));
  await tryTravel(bot, { heuristic: tooNear, isEnd: (cell) => tooNear(cell) === 0 }, { maxCost: 400 });
}

function leastUsefulFirst(bot: Bot, kept: ReadonlySet<string>): Item[] {
  const junk = junkStacks(bot, kept);
  const others = bot.inventory
    .items()
    .filter((item) => !kept.has(item.name) && !RARE.test(item.name) && !junk.includes(item));
  const worth = ({ name, type, slot }: Item) =>
    (PRECIOUS.test(name) ? 4 : 0) +
    (bot.registry.items[type].maxDurability ? 2 : 0) +
    (name in bot.registry.foodsByName ? 3 : 0) +
    (name.endsWith("_pickaxe") ? 2 : 0) +
    (others.some((other) => other.name === name && other.slot > slot) ? -0.5 : 0);
  return [...junk, ...others.toSorted((a, b) => worth(a) - worth(b) || a.count - b.count)];
}
