/** Goes to blocks and breaks them, without letting lava in or dropping the bot into a pit. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf } from "./body.ts";
import { catchBreath } from "./breath.ts";
import { dig } from "./dig.ts";
import { enchantmentsOf } from "./enchantments.ts";
import { findItem, hold, SPOIL } from "./inventory.ts";
import { describePoint } from "./names.ts";
import { isShortOfAir, LONGEST_DIVE } from "./path/air.ts";
import { anyOf } from "./path/goals.ts";
import { standingCell } from "./path/stride.ts";
import { comeUpForAir, tryTravel } from "./path/travel.ts";
import { placeAt } from "./place.ts";
import { hangsOverDrop } from "./senses/footing.ts";
import { FACES, type Grid } from "./senses/grid.ts";
import { canTouch } from "./senses/sight.ts";
import { AIR, FALLS, FLOOR, LAVA, OPEN, THIN, WATER } from "./senses/states.ts";
import { bestTool, chooseShears } from "./tools.ts";

const PEER_TICKS = 200;
const UNDER_WATER_SLOWDOWN = 5;

/** Whether a body in `cell` can break `target` and come to no harm. */
export function canMineFrom(grid: Grid, cell: Vec3, target: Vec3): boolean {
  if (!canTouch(grid, cell, target)) return false;
  if (hangsOverDrop(grid, cell.x, cell.y - 1, cell.z)) return false;
  if (cell.x === target.x && cell.z === target.z) {
    const isOverDrop = !grid.is(FLOOR, target, -1) || hangsOverDrop(grid, target.x, target.y - 1, target.z);
    if (target.y === cell.y - 1 && isOverDrop) return false;
    if (target.y > cell.y && grid.is(FALLS, target, 1)) return false;
    // A body gets into a solid cell only by digging it, which a route does without the care taken here.
    if (target.y >= cell.y && target.y <= cell.y + 1 && !grid.is(OPEN | THIN, target)) return false;
  }
  // What is let in from above the feet would fill a tunnel.
  const letsWaterIn = grid.is(FALLS, target, 1) || target.y > cell.y;
  if (letsWaterIn && !grid.is(OPEN, cell, 2) && holdsBackWater(grid, target)) return false;
  // Under water, a body that is not on the bottom drifts off and digs 25 times as slowly.
  return !grid.is(WATER, cell, 1) || grid.is(FLOOR, cell, -1);
}

/** Whether water touches a block, or any of the sand or gravel that would fall with it. */
export function holdsBackWater(grid: Grid, target: Vec3): boolean {
  const cell = target.clone();
  while (!grid.touches(WATER, cell) && grid.is(FALLS, cell, 1)) cell.y++;
  return grid.touches(WATER, cell);
}

/**
 * Breaks whichever of the targets is easiest to get to, or returns early once `stop` holds.
 * Returns the targets that turned out to be unreachable or unsafe. `shears` says whether to cut plants with them.
 */
export async function breakOneOf(
  bot: Bot,
  targets: readonly Vec3[],
  stop?: () => boolean,
  shears?: boolean,
): Promise<readonly Vec3[]> {
  const { grid, bans } = bodyOf(bot);
  if (targets[0]) bans.check("digging", `Breaking ${grid.sample(targets[0]).name}`);
  const airNeeded = new Map(targets.map((target) => [target, airToDig(bot, target)]));
  const hasAirFor = (target: Vec3) => (airNeeded.get(target) ?? 0) < LONGEST_DIVE;
  const suits = (cell: Vec3, target: Vec3) =>
    canMineFrom(grid, cell, target) && (!grid.is(WATER, cell, 1) || hasAirFor(target));
  await catchBreath(bot);
  let target: Vec3 | undefined;
  for (let dives = 1; ; dives++) {
    if (!(await tryTravel(bot, anyOf(targets, suits), { stop }))) return stop?.() ? [] : targets;
    const cell = standingCell(bot);
    target = targets.find((each) => !grid.is(AIR, each) && suits(cell, each));
    if (!target || stop?.()) return [];
    if (!isShortOfAir(bot, airNeeded.get(target))) break;
    await comeUpForAir(bot);
    // The second dive began at the nearest air, and the blocks beside this one lie as deep.
    if (dives === 2) return targets.filter((each) => suits(cell, each) || grid.touches(WATER, each));
  }
  if (!(await sealLava(bot, target))) return [target];
  const { name } = grid.sample(target);
  if (shears !== undefined) await chooseShears(bot, grid.sample(target), shears);
  if ((await dig(bot, target, stop)) !== "refused") return [];
  throw new PrimitiveError(
    `The server refused to let the bot break ${name} at ${describePoint(target)}. ` +
      "The place may be protected, as the area around the spawn point often is: move well away and try again.",
  );
}

/** The ticks of air that breaking a block takes under water. */
function airToDig(bot: Bot, target: Vec3): number {
  const { self, grid } = bodyOf(bot);
  if (self.entity.effects[self.registry.effectsByName.WaterBreathing.id]) return 0;
  const helmet = self.inventory.slots[self.getEquipmentDestSlot("head")];
  const slowdown = helmet && "aqua_affinity" in enchantmentsOf(bot, helmet) ? 1 : UNDER_WATER_SLOWDOWN;
  return slowdown * bestTool(bot, grid.sample(target)).ticks;
}

/** Breaks one block, if it is still there. Tells whether it is gone. */
export async function breakBlock(bot: Bot, position: Vec3, shears?: boolean): Promise<boolean> {
  const { grid } = bodyOf(bot);
  const { type } = grid.sample(position);
  const gone = () => grid.is(AIR, position) || grid.sample(position).type !== type;
  for (let tries = 0; tries < 5 && !gone(); tries++) {
    if ((await breakOneOf(bot, [position], undefined, shears)).length > 0) break;
  }
  return gone();
}

/** Goes right up to a hole, if that is quickly done, to see the blocks that it has laid open. */
export async function peerInto(bot: Bot, hole: Vec3): Promise<void> {
  const isBeside = (cell: Vec3) => {
    const [across, up] = [Math.abs(hole.x - cell.x) + Math.abs(hole.z - cell.z), hole.y - cell.y];
    return across === 0 ? up >= -1 && up <= 2 : across === 1 && (up === 0 || up === 1);
  };
  await tryTravel(bot, anyOf([hole], isBeside), { maxCost: PEER_TICKS });
}

/** Replaces the lava that touches a block, which would otherwise reach the bot or burn the drop. */
async function sealLava(bot: Bot, target: Vec3): Promise<boolean> {
  const { grid } = bodyOf(bot);
  for (const cell of FACES.map(([x, y, z]) => target.offset(x, y, z))) {
    if (!grid.is(LAVA, cell)) continue;
    const plug = findItem(bot, new Set(SPOIL));
    if (!plug || bodyOf(bot).bans.has("placing")) return false;
    await hold(bot, plug);
    if (!(await placeAt(bot, cell))) return false;
    bodyOf(bot).marks.notePlaced(cell, "seal");
  }
  return true;
}
