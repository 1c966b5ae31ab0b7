/** Works out what a recipe can be made from, and lays it out in a grid. */
import type { Bot } from "mineflayer";
import type { Window } from "prismarine-windows";
import { type Ingredient, type Recipe, recipesFor } from "../../gamedata/recipes.ts";
import { PrimitiveError } from "../../primitives/failure.ts";
import type { Counts } from "../../wire/bot.ts";
import { bodyOf } from "./body.ts";
import { tally } from "./inventory.ts";
import { click, Dealer, shiftClick } from "./windows.ts";

/** A recipe done several times at one go, with the same item in each cell throughout. */
export interface Batch {
  recipe: Recipe;
  items: (string | null)[];
  times: number;
}

const RESULT_SLOT = 0;

export function recipesOf(bot: Bot, names: ReadonlySet<string>): Recipe[] {
  return [...names].flatMap((name) => recipesFor(name, bodyOf(bot).self.registry));
}

export function needsTable({ shaped, width, height, cells }: Recipe): boolean {
  return shaped ? width > 2 || height > 2 : cells.length > 4;
}

/** As many batches as the inventory allows, up to `times` in all. Recipes that need no table come first. */
export function planBatches(bot: Bot, recipes: readonly Recipe[], times: number): Batch[] {
  const stackSize = (name: string) => bot.registry.itemsByName[name].stackSize;
  const stock = tally(bot.inventory.items());
  const batches: Batch[] = [];
  let left = times;
  for (const recipe of recipes.toSorted(
    (a, b) => Number(needsTable(a)) - Number(needsTable(b)) || b.count - a.count,
  )) {
    for (let size = Math.min(left, 64); size > 0; ) {
      const items = fill(recipe, stock, size);
      if (!items || items.some((item) => item && stackSize(item) < size)) {
        size--;
        continue;
      }
      for (const item of items) if (item) stock[item] -= size;
      batches.push({ recipe, items, times: size });
      left -= size;
      size = Math.min(left, size);
    }
  }
  return batches;
}

/** Gives each cell the most plentiful item that it accepts. */
function fill(recipe: Recipe, stock: Counts, times: number): (string | null)[] | undefined {
  const left = { ...stock };
  const items: (string | null)[] = [];
  for (const cell of recipe.cells) {
    const [item] = cell
      ? Object.keys(left)
          .filter((name) => cell.items.has(name))
          .sort((a, b) => left[b] - left[a])
      : [null];
    if (item === undefined || (item && left[item] < times)) return undefined;
    if (item) left[item] -= times;
    items.push(item);
  }
  return items;
}

/** What is lacking for the recipe that is nearest to possible, such as "2 more stick (have 0)". */
export function describeShortfall(bot: Bot, recipes: readonly Recipe[], times: number): string {
  const stock = Object.entries(tally(bot.inventory.items()));
  const shortfalls = recipes.map((recipe) => {
    const groups = Map.groupBy(
      recipe.cells.filter((cell) => cell !== null),
      (cell) => cell.name,
    );
    const needs = [...groups.values()].map((cells) => {
      const have = stock.reduce((sum, [name, count]) => sum + (cells[0].items.has(name) ? count : 0), 0);
      return { ingredient: cells[0], have, lacking: cells.length * times - have };
    });
    const lacks = needs.filter(({ lacking }) => lacking > 0);
    // Taking a block apart is rarely what was meant, unless there is such a block.
    const unpacks = recipe.count === 9 && needs.every(({ have }) => have === 0);
    return { lacks, size: lacks.reduce((sum, { lacking }) => sum + lacking, unpacks ? 1000 : 0) };
  });
  const [{ lacks }] = shortfalls.sort((a, b) => a.size - b.size);
  return lacks
    .map(({ ingredient, have, lacking }) => `${lacking} more ${label(ingredient)} (have ${have})`)
    .join(" and ");
}

function label({ name }: Ingredient): string {
  return name.replaceAll("|", " or ");
}

/** Lays a batch out and takes the product. Whatever stays in the grid goes back to the inventory. */
export async function craftBatch(bot: Bot, window: Window, { recipe, items, times }: Batch): Promise<void> {
  const gridWidth = window.id === 0 ? 2 : 3;
  const rowLength = recipe.shaped ? recipe.width : gridWidth;
  const gridSlots = Array.from({ length: gridWidth ** 2 }, (_, index) => index + 1);
  const emptyGrid = () => click(bot, window, gridSlots.filter((slot) => window.slots[slot]).map(shiftClick));
  await emptyGrid();
  const dealer = new Dealer(window.items());
  for (const [index, item] of items.entries()) {
    if (item) dealer.deal(item, times, 1 + Math.floor(index / rowLength) * gridWidth + (index % rowLength));
  }
  await click(bot, window, dealer.finish());
  const offered = window.slots[RESULT_SLOT]?.name;
  if (offered === recipe.result) await click(bot, window, [shiftClick(RESULT_SLOT)]);
  await emptyGrid();
  if (offered !== recipe.result) {
    throw new PrimitiveError(
      `The server offered ${offered ?? "nothing"} for the recipe of ${recipe.result}.`,
    );
  }
}
