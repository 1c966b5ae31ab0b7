/** Parries fireballs, whatever else the bot is doing: running, eating or building a shelter too. */
import type { Bot } from "mineflayer";
import { ticks } from "../body/body.ts";
import { ARM_REACH } from "../body/creatures.ts";
import { isParrying, parry } from "../body/parry.ts";
import { loweringShield } from "../body/shield.ts";
import type { Monsters } from "./monsters.ts";
import type { Reflex } from "./reflex.ts";

/** Shorter than a fighter's own warning, so that a fight answers first where it can. */
const WARNING_TICKS = 11;
/** A blaze shoots every 6 ticks of a volley. */
const VOLLEY_PAUSE_TICKS = 7;

export const fendOff: Reflex = (bot, { monsters }) => {
  const response = { doing: "fending off fireballs", run: () => parryVolley(bot, monsters) };
  return () => (!isParrying(bot) && parry(bot, WARNING_TICKS) ? response : undefined);
};

/** It does not wait for more while a monster is at hand. */
async function parryVolley(bot: Bot, monsters: Monsters): Promise<string> {
  using _ = loweringShield(bot);
  for (let quiet = 0; quiet < VOLLEY_PAUSE_TICKS; await ticks(bot)) {
    const answer = parry(bot);
    if (!answer && monsters.inSight(ARM_REACH + 1).length > 0) break;
    quiet = answer ? 0 : quiet + 1;
    await answer?.();
  }
  return "Fended off fireballs.";
}
