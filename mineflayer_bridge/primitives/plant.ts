import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf } from "../bot/body/body.ts";
import { applyTo, FIELD_RANGE } from "../bot/body/farming.ts";
import { countOf } from "../bot/body/inventory.ts";
import { describePoint, itemNames, wholeCount } from "../bot/body/names.ts";
import { report } from "../bot/body/report.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import { AIR } from "../bot/body/senses/states.ts";
import { placeNear } from "../bot/body/siting.ts";
import { PrimitiveError } from "./failure.ts";

const FIELD_SEEDS = /_seeds$|^(carrot|potato)$/;
const WILD_PLANTS = /_sapling$|^(sugar_cane|cactus|bamboo|sweet_berries)$/;

/** Plants `count` seeds, carrots or potatoes on free farmland, or saplings, sugar_cane and the like on their own soil. Returns their positions. */
export async function plant(bot: Bot, name: string, count = 1): Promise<Vec3[]> {
  const wanted = wholeCount(count);
  const names = [...itemNames(bot, name)];
  const item = names.find((each) => countOf(bot, each) >= wanted) ?? names[0];
  if (!FIELD_SEEDS.test(item) && !WILD_PLANTS.test(item)) {
    throw new PrimitiveError(
      `${item} cannot be planted. Use seeds, a carrot, a potato, a sapling, sugar_cane, cactus, bamboo or sweet_berries.`,
    );
  }
  if (countOf(bot, item) < wanted) {
    throw new PrimitiveError(`Planting ${wanted} ${name} needs ${wanted - countOf(bot, item)} more.`);
  }
  const planted: Vec3[] = [];
  while (planted.length < wanted) {
    const stopped = `Planted ${planted.length} of ${wanted} ${item}`;
    planted.push(
      FIELD_SEEDS.test(item) ? await sow(bot, item, stopped) : await placeNear(bot, item, undefined),
    );
  }
  report(bot, `Planted ${planted.length} ${item}.`);
  return planted;
}

async function sow(bot: Bot, seed: string, stopped: string): Promise<Vec3> {
  const { grid } = bodyOf(bot);
  const plots = blocksNamed(bot, new Set(["farmland"]), FIELD_RANGE)
    .filter((plot) => grid.is(AIR, plot, 1))
    .take(3)
    .toArray();
  if (plots.length === 0) {
    throw new PrimitiveError(
      `${stopped}: there is no free farmland within ${FIELD_RANGE} blocks. Till some first.`,
    );
  }
  for (const plot of plots)
    if (await applyTo(bot, seed, plot, () => !grid.is(AIR, plot, 1))) return plot.offset(0, 1, 0);
  throw new PrimitiveError(
    `${stopped}: the farmland at ${describePoint(plots[0])} is out of reach, or the server refused.`,
  );
}
