import type { Bot } from "mineflayer";
import type { Window } from "prismarine-windows";
import type { Vec3 } from "vec3";
import { craftBatch, describeShortfall, needsTable, planBatches, recipesOf } from "../bot/body/crafting.ts";
import { makeRoomFor } from "../bot/body/discard.ts";
import { countOf, total } from "../bot/body/inventory.ts";
import { itemNames, wholeCount } from "../bot/body/names.ts";
import { visit, withStation } from "../bot/body/stations.ts";
import { withWindow } from "../bot/body/windows.ts";
import type { Recipe } from "../gamedata/recipes.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const MOST_RETRIES = 2;

/**
 * Does a recipe `times` times from the inventory (once gives 4 planks, or 4 sticks). `name` may be a tag
 * ("#planks"). Walks to a near crafting table if one is needed, or places a carried one and takes it back.
 */
export async function craftItem(bot: Bot, name: string, times = 1): Promise<void> {
  const recipes = recipesOf(bot, itemNames(bot, name));
  const wanted = wholeCount(times, "times");
  if (recipes.length === 0)
    throw new PrimitiveError(`No crafting recipe makes ${name}. It is mined, smelted or found.`);
  const batches = plan(bot, name, recipes, wanted);
  const craft = (table: Vec3 | null) => craftAll(bot, name, recipes, wanted, table);
  if (batches.some(({ recipe }) => needsTable(recipe))) await withStation(bot, "crafting_table", craft);
  else await craft(null);
}

function plan(bot: Bot, name: string, recipes: Recipe[], times: number) {
  const batches = planBatches(bot, recipes, times);
  const possible = batches.reduce((sum, batch) => sum + batch.times, 0);
  if (possible >= times) return batches;
  const what = times === 1 ? name : `${name} ${times} times (each makes ${recipes[0].count})`;
  throw new Shortfall(`Cannot craft ${what}: it needs ${describeShortfall(bot, recipes, times)}.`, possible);
}

/** Plans afresh for each batch, as the way to a table can use up blocks. */
async function craftAll(bot: Bot, name: string, recipes: Recipe[], times: number, table: Vec3 | null) {
  for (let left = times, retries = 0; left > 0; ) {
    const [batch] = plan(bot, name, recipes, left);
    const { result, count } = batch.recipe;
    const ingredients = batch.items.filter((item) => item !== null);
    const freesSlot = ingredients.some(
      (item) => countOf(bot, item) === batch.times * ingredients.filter((other) => other === item).length,
    );
    if (!freesSlot || retries > 0) await makeRoomFor(bot, result, count * batch.times, ingredients);
    const job = async (window: Window) => {
      const before = total(window.items(), result);
      await craftBatch(bot, window, batch);
      return total(window.items(), result) - before;
    };
    const made = await (table ? visit(bot, table, job) : withWindow(bot, null, job));
    // The way back to the table may have filled the slot again.
    if (made <= 0 && ++retries > MOST_RETRIES) {
      throw new PrimitiveError(
        `Crafted ${name} ${times - left} of ${times} times: the inventory is full. Use freeInventory or a chest.`,
      );
    }
    left -= Math.ceil(Math.max(0, made) / count);
  }
}
