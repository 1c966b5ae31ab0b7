/** The portals and structures near the bot, as far as it knows of them. */
import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import { LANDMARK_RANGE, LANDMARKS } from "../../../gamedata/landmarks.ts";
import type { BotState } from "../../../wire/bot.ts";
import { bodyOf } from "../body.ts";
import { knownBlocks, mayBeAround } from "./blockSearch.ts";
import type { Point } from "./grid.ts";
import { PORTAL } from "./states.ts";

/** Returns each landmark's nearest block. What the bot placed itself is none. Reading them changes nothing. */
export function landmarksNear(bot: Bot, { x, y, z }: Point): BotState["landmarks"] {
  const { marks, grid, dimension: here } = bodyOf(bot);
  const near: BotState["landmarks"] = {};
  const mayHold = mayBeAround(grid, new Vec3(x, y, z), LANDMARK_RANGE);
  for (const [name, { blocks, least, dimension }] of Object.entries(LANDMARKS)) {
    if (dimension && dimension !== here.id) continue;
    const states = blocks.map((block) => bot.registry.blocksByName[block]);
    const isOne = (state: number) =>
      states.some((each) => state >= each.minStateId && state <= each.maxStateId);
    if (!mayHold(isOne)) continue;
    const cells = knownBlocks(bot, isOne, new Vec3(x, y, z), LANDMARK_RANGE)
      .filter((cell) => grid.is(PORTAL, cell) || !marks.isOwn(cell.x, cell.y, cell.z))
      .take(least)
      .toArray();
    if (cells.length === least) near[name] = cells[0].toArray();
  }
  return near;
}
