/** Takes turns with other players at a station. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { SMELT_TICKS } from "../../gamedata/smelting.ts";
import { bodyOf } from "./body.ts";
import { describePoint } from "./names.ts";
import { linger } from "./path/stride.ts";
import { report } from "./report.ts";
import { withWindow } from "./windows.ts";

const REACH = 6;
const LOOK_EVERY = 40;
const [INPUT, OUTPUT] = [0, 2];

/** Another player who has this place within reach. */
export function attendant(bot: Bot, station: Vec3): string | undefined {
  const { self } = bodyOf(bot);
  return Object.values(self.players).find(
    ({ entity }) => entity && entity !== self.entity && entity.position.distanceTo(station) <= REACH,
  )?.username;
}

/** Waits until a furnace is empty, unattended, gone, or has stood unchanged for longer than a smelt takes. */
export async function waitForFurnace(bot: Bot, furnace: Vec3): Promise<void> {
  const { grid } = bodyOf(bot);
  const user = attendant(bot, furnace);
  let [last, unchanged] = ["", 0];
  while (
    attendant(bot, furnace) &&
    grid.sample(furnace).name === "furnace" &&
    unchanged <= 1.5 * SMELT_TICKS
  ) {
    const load = await withWindow(bot, furnace, async ({ slots }) =>
      [INPUT, OUTPUT].map((slot) => slots[slot]?.count ?? 0).join(),
    );
    if (load === "0,0") break;
    [last, unchanged] = [load, load === last ? unchanged + LOOK_EVERY : 0];
    await linger(bot, LOOK_EVERY);
  }
  if (last) report(bot, `Waited for ${user} to finish at the furnace at ${describePoint(furnace)}.`);
}
