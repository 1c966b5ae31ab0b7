import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { blockNames, finiteNumber, wholeCount } from "../bot/body/names.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";

/** Positions of blocks by name, tag or list of those, nearest first; [] if there are none. Needs no await. */
export function scan(bot: Bot, names: string | string[], maxDistance = 32, count = 16): Vec3[] {
  const blocks = new Set([names].flat().flatMap((name) => [...blockNames(bot, name)]));
  return blocksNamed(bot, blocks, finiteNumber(maxDistance, "maxDistance")).take(wholeCount(count)).toArray();
}
