/** The last resort: walls the bot in when it is nearly dead and monsters are about, and waits to heal. */
import { buildShelter } from "../../primitives/buildShelter.ts";
import { bodyOf, until } from "../body/body.ts";
import { HEALING_FOOD } from "../body/meals.ts";
import { describePoint } from "../body/names.ts";
import { hasFooting } from "../body/path/stride.ts";
import { isEnclosed } from "../body/rooms.ts";
import { flies } from "../body/tempers.ts";
import { canWin, mannerOf } from "./odds.ts";
import type { Reflex } from "./reflex.ts";

const NEARLY_DEAD_HEALTH = 7;
/** From here down, it also hides from archers that it cannot beat. */
const WEAK_HEALTH = 13;
/** One fireball costs a third of full health. */
const RECOVERED_HEALTH = { usual: 16, fromFire: 19 };
const RANGE_BLOCKS = 24;
const LONGEST_STAY_MS = 120_000;
const LURK_MS = 45_000;
const LOOK_EVERY_TICKS = 10;
/** After a stay that did not heal it, the program gets this long to do better. */
const RESPITE_MS = 30_000;

export const shelter: Reflex = (bot, { monsters }) => {
  let notBefore = 0;
  async function run(): Promise<string> {
    const start = Date.now();
    await until(bot, () => hasFooting(bot), 40);
    const enough = monsters.within(RANGE_BLOCKS).some(flies)
      ? RECOVERED_HEALTH.fromFire
      : RECOVERED_HEALTH.usual;
    let cell = await buildShelter(bot);
    // Played fair, the walls hide the monsters too.
    const mayLurk = () => bodyOf(bot).perception !== undefined && Date.now() - start < LURK_MS;
    const isPointless = () =>
      bot.food < HEALING_FOOD && monsters.within(RANGE_BLOCKS).length === 0 && !mayLurk();
    const isOver = () => bot.health >= enough || isPointless() || Date.now() - start > LONGEST_STAY_MS;
    // A blast may open it, and a fire or a fight may drive the bot out.
    while (!(await until(bot, isOver, LOOK_EVERY_TICKS)))
      if (!isEnclosed(bot)) cell = await buildShelter(bot);
    if (bot.health <= WEAK_HEALTH) notBefore = Date.now() + RESPITE_MS;
    const seconds = Math.round((Date.now() - start) / 1000);
    return `Hid from monsters at ${describePoint(cell)} for ${seconds} seconds. Health is ${Math.ceil(bot.health)} of 20.`;
  }
  return () => {
    if (bot.health > WEAK_HEALTH || Date.now() < notBefore || bodyOf(bot).bans.has("placing"))
      return undefined;
    const foes = monsters.inSight(RANGE_BLOCKS);
    const archers = foes.filter(
      (mob) => mannerOf(bot, mob).shoots && (flies(mob) || monsters.hasStruck(mob)),
    );
    const isDesperate =
      bot.health <= NEARLY_DEAD_HEALTH ? foes.length > 0 : archers.length > 0 && !canWin(bot, archers);
    if (!isDesperate || isEnclosed(bot)) return undefined;
    return { doing: "hiding from monsters", run };
  };
};
