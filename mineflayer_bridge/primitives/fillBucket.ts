import type { Bot } from "mineflayer";
import { bodyOf } from "../bot/body/body.ts";
import { fluidOf, isSource, scoop, uncover } from "../bot/body/buckets.ts";
import { findItem } from "../bot/body/inventory.ts";
import { describePoint } from "../bot/body/names.ts";
import { report } from "../bot/body/report.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import { AIR } from "../bot/body/senses/states.ts";
import { PrimitiveError } from "./failure.ts";

const RANGE = 32;
const MOST_SOURCES = 4000;
const TRIES = 3;
const SOURCES_PER_TRY = 24;

/** Goes to still "water" or "lava" within 32 blocks and fills one empty bucket. */
export async function fillBucket(bot: Bot, fluid = "water"): Promise<void> {
  const kind = fluidOf(fluid);
  const { grid } = bodyOf(bot);
  if (!findItem(bot, "bucket"))
    throw new PrimitiveError(`Filling a bucket with ${kind} needs an empty bucket.`);
  const sources = blocksNamed(bot, new Set([kind]), RANGE)
    .filter((cell) => isSource(grid, cell, kind))
    .take(MOST_SOURCES)
    .toArray();
  if (sources.length === 0) {
    throw new PrimitiveError(`There is no still ${kind} within ${RANGE} blocks. Explore to find some.`);
  }
  for (let tries = 1; tries <= TRIES; tries++) {
    const open = sources.filter((cell) => grid.touches(AIR, cell)).slice(0, tries * SOURCES_PER_TRY);
    const source = await scoop(bot, kind, open);
    if (source) return report(bot, `Filled a bucket with ${kind} at ${describePoint(source)}.`);
    await uncover(bot, sources);
  }
  throw new PrimitiveError(
    `Could not fill the bucket: the ${kind} at ${describePoint(sources[0])} is out of safe reach, or the server refused.`,
  );
}
