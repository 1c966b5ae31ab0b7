/** Comes up for air in time. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf, until } from "../body/body.ts";
import { EYE_HEIGHT } from "../body/creatures.ts";
import { standingCell, standStill } from "../body/path/stride.ts";
import { travel } from "../body/path/travel.ts";
import { OPEN, WATER } from "../body/senses/states.ts";
import type { Reflex } from "./reflex.ts";

/** In ticks, like all amounts of air. */
const FULL_AIR = 300;
const RESERVE = 50;
const PER_BLOCK_UP = 9;
/** Under a roof, the way out is about as long as the way in. */
const RESERVE_UNDER_ROOF = 140;
const STALEMATE = "The bot keeps running out of air here.";
/** Its place in the metadata of every entity. */
const AIR_SUPPLY = 1;

export const breathe: Reflex = (bot) => {
  const { grid } = bodyOf(bot);
  const isUnderWater = () => grid.is(WATER, bot.entity.position.offset(0, EYE_HEIGHT, 0).floor());

  /** Where the feet are when the head is out, straight above. Undefined under a roof. */
  function surface(): Vec3 | undefined {
    const cell = standingCell(bot);
    while (grid.is(WATER, cell, 1)) cell.y++;
    return grid.is(OPEN, cell, 1) ? cell : undefined;
  }

  function airNeeded(): number {
    const top = surface();
    const rise = top && top.y - bot.entity.position.y;
    return rise === undefined
      ? RESERVE_UNDER_ROOF
      : Math.min(RESERVE + PER_BLOCK_UP * rise, FULL_AIR - RESERVE);
  }

  async function run(): Promise<string> {
    const top = surface();
    await travel(bot, {
      heuristic: (cell) => top?.distanceTo(cell) ?? 0,
      isEnd: (cell) => grid.is(OPEN, cell, 1) && !grid.is(WATER, cell, 1),
    });
    const hasCaughtBreath = () => {
      standStill(bot);
      return airOf(bot) >= FULL_AIR;
    };
    await until(bot, hasCaughtBreath, 120);
    return "Came up for air.";
  }

  return () =>
    airOf(bot) < FULL_AIR && isUnderWater() && airOf(bot) <= airNeeded()
      ? { doing: "swimming up for air", run, stalemate: STALEMATE }
      : undefined;
};

/** Not `bot.oxygenLevel`, which Mineflayer also sets from other creatures. */
function airOf(bot: Bot): number {
  return Number(bot.entity.metadata[AIR_SUPPLY] ?? FULL_AIR);
}
