import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf, until } from "../bot/body/body.ts";
import { isSource, pour, scoop, takesFluid, uncover } from "../bot/body/buckets.ts";
import { findItem } from "../bot/body/inventory.ts";
import { describePoint, wholeCount } from "../bot/body/names.ts";
import { report } from "../bot/body/report.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import { SIDES } from "../bot/body/senses/grid.ts";
import { AIR, WATER } from "../bot/body/senses/states.ts";
import { PrimitiveError } from "./failure.ts";

const RANGE = 32;
/** Water runs a block every 5 ticks, and 7 blocks at most. */
const FLOW_TICKS = 40;
const MOST_MISSES = 4;

/** Pours a water_bucket over still lava within 32 blocks until `count` blocks are obsidian, and takes the water back. Mine them afterwards. */
export async function makeObsidian(bot: Bot, count = 1): Promise<void> {
  const wanted = wholeCount(count);
  const { grid } = bodyOf(bot);
  const lava = new Map<string, Vec3>();
  const made = () => [...lava.values()].filter((cell) => grid.sample(cell).name === "obsidian").length;
  for (let misses = 0; made() < wanted; ) {
    const before = made();
    // Played fair, more of a pool shows from its edge.
    const left = blocksNamed(bot, new Set(["lava"]), RANGE)
      .filter((cell) => isSource(grid, cell, "lava"))
      .toArray();
    for (const cell of left) lava.set(`${cell}`, cell);
    const stopped = `Made ${before} of ${wanted} obsidian`;
    if (!findItem(bot, "water_bucket")) throw new PrimitiveError(`${stopped}: it needs a water_bucket.`);
    if (left.length === 0)
      throw new PrimitiveError(`${stopped}: there is no still lava within ${RANGE} blocks.`);
    if (misses === MOST_MISSES)
      throw new PrimitiveError(`${stopped}: the lava at ${describePoint(left[0])} is out of safe reach.`);
    // Water that has run a second block keeps running after it is taken back, so each pour is cut short.
    await quench(bot, left, () => made() > before);
    misses = made() > before ? 0 : misses + 1;
    if (misses > 0) await uncover(bot, left);
  }
  report(bot, `Turned ${made()} blocks of lava into obsidian.`);
}

async function quench(bot: Bot, lava: Vec3[], enough: () => boolean): Promise<void> {
  const { self, grid } = bodyOf(bot);
  const spots = lava
    .values()
    .filter((cell) => grid.is(AIR, cell, 1))
    .flatMap((cell) => [[0, 0] as const, ...SIDES].map(([x, z]) => cell.offset(x, 1, z)))
    .filter((spot) => takesFluid(grid, spot))
    .take(48);
  const water = await pour(bot, "water", spots.toArray());
  if (!water) return;
  // Sneaking keeps the current from pushing the bot over an edge.
  const brace = async (done: () => boolean) => {
    self.setControlState("sneak", true);
    await until(bot, done, FLOW_TICKS);
    self.setControlState("sneak", false);
  };
  await brace(enough);
  if (!(await scoop(bot, "water", [water])) && !(await scoop(bot, "water", [water]))) {
    report(bot, `The water at ${describePoint(water)} could not be taken back.`);
  }
  await brace(() => !lava.some((cell) => grid.is(WATER, cell, 1)));
}
