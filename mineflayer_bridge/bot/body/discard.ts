/** Makes room in the inventory by throwing away what is easy to get again. */
import type { Bot } from "mineflayer";
import type { Item } from "prismarine-item";
import { isAimedAt } from "../evidence/aim.ts";
import { bodyOf, ticks } from "./body.ts";
import { dig } from "./dig.ts";
import { hasRoomFor, SPOIL, tally } from "./inventory.ts";
import { describeCounts } from "./names.ts";
import { linger, standingCell, stride } from "./path/stride.ts";
import { report } from "./report.ts";
import { SIDES } from "./senses/grid.ts";
import { LAVA, OPEN, WATER } from "./senses/states.ts";
import { click, throwStack, withWindow } from "./windows.ts";

/** Least missed first. */
const JUNK = [
  "poisonous_potato",
  "rotten_flesh",
  "netherrack",
  "tuff",
  "calcite",
  "granite",
  "diorite",
  "andesite",
  "gravel",
  "wheat_seeds",
  "dirt",
  "cobbled_deepslate",
  "sand",
  "sandstone",
  "cobblestone",
];

/** What a long walk picks up on the way. */
const ODDMENTS = new RegExp(
  "_(sapling|roots|fungus|vines|tulip|wart_block)$|^(dandelion|poppy|azure_bluet|allium|cornflower|oxeye_daisy|" +
    "blue_orchid|lily_pad|vine|spider_eye|egg|basalt|blackstone|soul_(sand|soil)|shroomlight)$",
);
/** This many stacks of blocks are a stock for bridges, shelters and stone tools. */
const STOCK_STACKS = 3;

/** Junk stacks in the order to part with them: spare stacks, the largest of each kind, oddments, and the stock. */
export function junkStacks(bot: Bot, keep: ReadonlySet<string>): Item[] {
  const items = bot.inventory.items().filter((item) => !keep.has(item.name));
  const blocks = items
    .filter(({ name }) => SPOIL.includes(name) && JUNK.includes(name))
    .sort((a, b) => JUNK.indexOf(a.name) - JUNK.indexOf(b.name) || a.count - b.count);
  const stock = blocks
    .filter((item) => item.count > item.stackSize / 2 || item === blocks.at(-1))
    .slice(-STOCK_STACKS);
  const kinds = JUNK.map((name) =>
    items.filter((item) => item.name === name && !stock.includes(item)).sort((a, b) => b.count - a.count),
  );
  return [
    ...kinds.flatMap((stacks) => stacks.slice(1).reverse()),
    ...kinds.flatMap((stacks) => stacks.slice(0, 1)),
    ...items.filter(({ name }) => ODDMENTS.test(name)).sort((a, b) => a.count - b.count),
    ...stock,
  ];
}

/** Throws away junk until `count` of an item fit, and tells whether they do. */
export async function makeRoomFor(
  bot: Bot,
  name: string,
  count = 1,
  keep: Iterable<string> = [],
): Promise<boolean> {
  const kept = new Set([name, ...keep]);
  for (let tries = 0; tries < SPOIL.length && !hasRoomFor(bot, name, count); tries++) {
    const [junk] = junkStacks(bot, kept);
    if (!junk) break;
    await throwAway(bot, [junk]);
  }
  return hasRoomFor(bot, name, count);
}

/** Throws stacks far enough not to pick them up again where the bot stands. */
export async function throwAway(bot: Bot, stacks: readonly Item[]): Promise<void> {
  const { self, litter } = bodyOf(bot);
  await faceOpenSpace(bot);
  const known = new Set(Object.values(self.entities));
  const thrown = await withWindow(bot, null, async (window) => {
    const present = stacks.flatMap(({ slot, name }) =>
      window.slots[slot]?.name === name ? [window.slots[slot]] : [],
    );
    await click(
      bot,
      window,
      present.map((item) => throwStack(item.slot)),
    );
    return tally(present);
  });
  await ticks(bot);
  for (const entity of Object.values(self.entities)) {
    const fresh = entity.name === "item" && !known.has(entity);
    if (fresh && entity.position.distanceTo(self.entity.position) < 3) litter.add(entity.id);
  }
  report(bot, `Threw away ${describeCounts(thrown)} to make room.`);
}

/**
 * Prefers the way that the bot came, as it faces its work, and one where no player stands, who would take the
 * throw for a gift. In a shaft, it first digs a shelf.
 */
async function faceOpenSpace(bot: Bot): Promise<void> {
  const { self, grid, bans } = bodyOf(bot);
  const head = standingCell(bot).offset(0, 1, 0);
  const { yaw } = self.entity;
  const others = Object.values(self.players).flatMap(({ entity }) =>
    entity && entity !== self.entity ? [entity] : [],
  );
  const ways = SIDES.map(([x, z]) => {
    const cells = [1, 2].map((distance) => head.offset(x * distance, 0, z * distance));
    const walls = cells.filter((cell) => !grid.is(OPEN, cell));
    const wet = walls.some((cell) => grid.touches(WATER | LAVA, cell) || !grid.sample(cell).diggable);
    const atPlayer = others.some(({ position }) => isAimedAt(self.entity.position, { x, z }, position));
    return {
      x,
      z,
      walls,
      rank: (wet ? 100 : 0) + (atPlayer ? 10 : 0) + 3 * walls.length - x * Math.sin(yaw) - z * Math.cos(yaw),
      wet,
    };
  });
  const [way] = ways.sort((a, b) => a.rank - b.rank);
  await stride(bot, head.offset(0, -1, 0), "stop");
  for (const cell of way.wet || bans.has("digging") ? [] : way.walls) await dig(bot, cell);
  // The shelf's own spoil comes in first, or it would take the slot that is about to be freed.
  await linger(bot, way.walls.length > 0 ? 15 : 0);
  await self.look(Math.atan2(-way.x, -way.z), 0.3, true);
  await ticks(bot, 2);
}
