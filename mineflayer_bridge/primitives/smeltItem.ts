import type { Bot } from "mineflayer";
import type { Window } from "prismarine-windows";
import type { Vec3 } from "vec3";
import { bodyOf } from "../bot/body/body.ts";
import { makeRoomFor } from "../bot/body/discard.ts";
import { countOf, isNamed, tally, total } from "../bot/body/inventory.ts";
import { describePoint, itemNames, wholeCount } from "../bot/body/names.ts";
import { linger } from "../bot/body/path/stride.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import { visit, withStation } from "../bot/body/stations.ts";
import { click, Dealer, shiftClick } from "../bot/body/windows.ts";
import { burnTicks } from "../gamedata/fuels.ts";
import { SMELT_TICKS, smeltingOf, smeltingRecipes } from "../gamedata/smelting.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const [INPUT, FUEL, OUTPUT] = [0, 1, 2];
/** Visits in a row that may find nothing new. A lagging server's furnace is slower than the bot's clock. */
const MOST_IDLE_VISITS = 3;

interface Order {
  inputs: ReadonlySet<string>;
  fuels: ReadonlySet<string>;
  count: number;
  done: number;
}

/**
 * Smelts `count` of the input `itemName` ("raw_iron"), 10 seconds each. One coal smelts 8, one plank 1.5.
 * Walks to a near furnace, or places a carried one and takes it back.
 */
export async function smeltItem(bot: Bot, itemName: string, fuelName: string, count = 1): Promise<void> {
  const { registry } = bodyOf(bot).self;
  const inputs = new Set([...itemNames(bot, itemName)].filter((item) => smeltingOf(item, registry)));
  const fuels = new Set([...itemNames(bot, fuelName)].filter((item) => burnTicks(item, registry) > 0));
  const order = { inputs, fuels, count: wholeCount(count), done: 0 };
  if (inputs.size === 0)
    throw new PrimitiveError(`${itemName} cannot be smelted.${sourceHint(bot, itemName)}`);
  if (fuels.size === 0)
    throw new PrimitiveError(`${fuelName} is not a fuel. Coal, charcoal, logs and planks are.`);
  if (order.count === 0) return;
  checkStock(bot, order, itemName, fuelName);
  await withStation(bot, "furnace", async (furnace) => {
    using _ = bodyOf(bot).timeLimit.explain(
      `Smelting ${order.count} takes ${(order.count * SMELT_TICKS) / 20} seconds, and the rest is in the furnace at ${describePoint(furnace)}.`,
    );
    const problem = await tend(bot, furnace, order);
    await visit(bot, furnace, (window) => takeOut(bot, window, [INPUT, FUEL]));
    if (problem) throw new Shortfall(`Smelted ${order.done} of ${order.count} ${itemName}: ${problem}.`);
  });
}

function sourceHint(bot: Bot, product: string): string {
  const sources = smeltingRecipes(bodyOf(bot).self.registry).filter(({ result }) => result === product);
  const names = sources.flatMap(({ ingredient }) => [...ingredient.items]).slice(0, 3);
  return names.length > 0 ? ` To make it, name the input: ${names.join(" or ")}.` : "";
}

function checkStock(bot: Bot, { inputs, fuels, count }: Order, itemName: string, fuelName: string): void {
  const { self, grid } = bodyOf(bot);
  const have = countOf(bot, inputs);
  const heat = (smelted: number) => {
    const reserved = [...inputs].some((item) => fuels.has(item)) ? smelted : 0;
    const burns = Object.entries(tally(bot.inventory.items())).filter(([item]) => fuels.has(item));
    const each = Math.min(...burns.map(([item]) => burnTicks(item, self.registry)), 20_000);
    return burns.reduce((sum, [item, held]) => sum + held * burnTicks(item, self.registry), -reserved * each);
  };
  let possible = Math.min(count, have);
  while (possible > 0 && heat(possible) < possible * SMELT_TICKS) possible--;
  if (have < count)
    throw new Shortfall(`Cannot smelt ${count} ${itemName}: the inventory has ${have}.`, possible);
  const burning = blocksNamed(bot, new Set(["furnace"]), 6).some((at) => grid.sample(at).getProperties().lit);
  if (possible === count || burning) return;
  const more = Math.ceil((count * SMELT_TICKS - heat(count)) / burnTicks([...fuels][0], self.registry));
  throw new Shortfall(
    `Cannot smelt ${count} ${itemName}: it needs ${more} more ${fuelName} as fuel.`,
    possible,
  );
}

/** Loads, waits and unloads until the order is done. Returns why it could not be, if so. */
async function tend(bot: Bot, furnace: Vec3, order: Order): Promise<string | undefined> {
  const { self, grid } = bodyOf(bot);
  const [first] = self.inventory.items().filter((item) => isNamed(item, order.inputs));
  const product = smeltingOf(first?.name ?? "", self.registry)?.result;
  const keep = [...order.inputs, ...order.fuels];
  await visit(bot, furnace, (window) => takeOut(bot, window, [OUTPUT, INPUT, FUEL]));
  for (let idle = 0; idle <= MOST_IDLE_VISITS; idle++) {
    if (product) await makeRoomFor(bot, product, Math.min(64, order.count - order.done), keep);
    if (grid.sample(furnace).name !== "furnace")
      throw new PrimitiveError(
        `Smelted ${order.done} of ${order.count}: the furnace at ${describePoint(furnace)} was destroyed, and spilled what it held. Try collectDrops there.`,
      );
    const before = order.done;
    const state = await visit(bot, furnace, (window) => service(bot, window, order));
    if (order.done >= order.count) return undefined;
    if (state.blocked) return "the inventory is full, and the rest is in the furnace";
    if (state.loaded === 0) return "there is no more of it in the inventory";
    if (state.heat === 0 && !grid.sample(furnace).getProperties().lit) return "the fuel ran out";
    if (order.done > before) idle = 0;
    const cooking = Math.min(state.loaded * SMELT_TICKS, state.heat || SMELT_TICKS);
    await linger(bot, cooking + 2);
  }
  return "the furnace stopped working";
}

async function takeOut(bot: Bot, window: Window, slots: number[]): Promise<void> {
  await click(bot, window, slots.filter((slot) => window.slots[slot]).map(shiftClick));
}

/** Takes the product and tops up the input and the fuel. */
async function service(bot: Bot, window: Window, order: Order) {
  const { registry } = bodyOf(bot).self;
  const held = (slot: number) => window.slots[slot]?.count ?? 0;
  const ready = held(OUTPUT);
  const spent = window.slots[FUEL] && !isNamed(window.slots[FUEL], order.fuels);
  await takeOut(bot, window, spent ? [OUTPUT, FUEL] : [OUTPUT]);
  order.done += ready - held(OUTPUT);
  const left = order.count - order.done;

  const dealer = new Dealer(window.items());
  const choose = (slot: number, names: ReadonlySet<string>) =>
    window.slots[slot] ??
    window
      .items()
      .filter((item) => isNamed(item, names))
      .sort((a, b) => b.count - a.count)[0];
  const input = choose(INPUT, order.inputs);
  const added = input
    ? dealer.deal(input.name, Math.max(0, Math.min(left, input.stackSize) - held(INPUT)), INPUT)
    : 0;
  const loaded = held(INPUT) + added;
  const spare = (name: string) =>
    total(window.items(), name) - (name === input?.name ? left - held(INPUT) : 0);
  const fuel = choose(FUEL, new Set([...order.fuels].filter((name) => spare(name) > 0)));
  let heat = 0;
  if (fuel && loaded > 0) {
    const each = burnTicks(fuel.name, registry);
    const wanted = Math.min(Math.ceil((left * SMELT_TICKS) / each), fuel.stackSize) - held(FUEL);
    heat =
      each * (held(FUEL) + dealer.deal(fuel.name, Math.max(0, Math.min(wanted, spare(fuel.name))), FUEL));
  }
  await click(bot, window, dealer.finish());
  // A fuel that does not fill the order is topped up while its last piece still burns.
  return {
    loaded,
    heat: heat < loaded * SMELT_TICKS ? Math.max(0, heat - 30) : heat,
    blocked: held(OUTPUT) > 0,
  };
}
