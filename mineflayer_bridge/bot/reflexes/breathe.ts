/** Comes up for air in time. */
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf, FULL_AIR } from "../body/body.ts";
import { spareAir } from "../body/path/air.ts";
import { standingCell } from "../body/path/stride.ts";
import { comeUpForAir } from "../body/path/travel.ts";
import { WATER } from "../body/senses/states.ts";
import type { Reflex } from "./reflex.ts";

/** Ticks of air to have left on coming up. A trip or a dig plans its own dives, and is interrupted only if that fails. */
const RESERVE = { usual: 60, planned: 5 };
const STALEMATE = "The bot keeps running out of air here.";

export const breathe: Reflex = (bot) => {
  const body = bodyOf(bot);

  const isUnderWater = () => body.grid.is(WATER, standingCell(bot), 1);

  async function run(): Promise<string | undefined> {
    // A trip may have been draining a shaft.
    if (!isUnderWater()) return undefined;
    if (!(await comeUpForAir(bot))) throw new PrimitiveError("There is no way to air.");
    return "Came up for air.";
  }

  return () => {
    if (body.air >= FULL_AIR || !isUnderWater()) return undefined;
    const isDue = spareAir(bot) <= (body.trips > 0 || body.cancelDig ? RESERVE.planned : RESERVE.usual);
    return isDue ? { doing: "swimming up for air", run, stalemate: STALEMATE } : undefined;
  };
};
