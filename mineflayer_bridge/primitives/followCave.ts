import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import { bodyOf } from "../bot/body/body.ts";
import { Lookout, type Sought } from "../bot/body/lookout.ts";
import { anyOf } from "../bot/body/path/goals.ts";
import { Rules } from "../bot/body/path/rules.ts";
import { standingCell } from "../bot/body/path/stride.ts";
import { tryTravel } from "../bot/body/path/travel.ts";
import { report } from "../bot/body/report.ts";
import { LAVA, OPEN, WATER } from "../bot/body/senses/states.ts";
import { byColumn } from "../bot/body/senses/surface.ts";

/** A place is new when it is this far from the trail, or less far at the edge of what has been seen. */
const NEW_BLOCKS = 5;
const LONGEST_LEG_TICKS = 900;
const LEG_BLOCKS = 200;
/** What is this near is loaded at any view distance. */
const LOADED_BLOCKS = 32;

/**
 * Walks a cave or a stronghold that it is in or sees, without digging, until it sees `target` (as for branchMine). Returns null after `seconds`, or where the cave ends.
 * @remarks It goes to the nearest part that it has not been to, in this call or an earlier one.
 */
export async function followCave(
  bot: Bot,
  target: Sought,
  { seconds = 120 }: { seconds?: number } = {},
): Promise<unknown> {
  const lookout = new Lookout(bot, target, seconds);
  const { stop } = lookout;
  // Nooks come late, though one may turn out to be the way on. Building comes last, as a block can bar a stair.
  const newParts = (builds: boolean) =>
    [NEW_BLOCKS / 2, 1].map((edgeBlocks) => () => goToNewPart(bot, edgeBlocks, builds, stop));
  const legs = [...newParts(false), backtracking(bot, stop), ...newParts(true)];
  return lookout.search(async () => {
    for (const leg of legs) if (stop() || (await leg()) || stop()) return true;
    report(bot, "No more cave is known that can be reached without digging.");
    return false;
  });
}

/** Goes back along this search's trail, as a turning that it passed may lie in chunks that are no longer loaded. */
function backtracking(bot: Bot, stop: () => boolean): () => Promise<boolean> {
  const { trail } = bodyOf(bot);
  const earlier = new Set(trail);
  const spent: Vec3[] = [];
  return async () => {
    spent.push(standingCell(bot));
    const place = trail
      .filter((point) => !earlier.has(point))
      .map((point) => new Vec3(...point))
      .findLast((point) => spent.every((each) => each.xzDistanceTo(point) > LOADED_BLOCKS));
    if (!place) return false;
    const rules = Object.assign(new Rules(bot), { mayDig: false });
    const goal = anyOf([place], (cell) => cell.distanceTo(place) <= 2);
    if (!(await tryTravel(bot, goal, { rules, stop }))) spent.push(place);
    return true;
  };
}

async function goToNewPart(
  bot: Bot,
  edgeBlocks: number,
  builds: boolean,
  stop: () => boolean,
): Promise<boolean> {
  const { grid, perception, trail } = bodyOf(bot);
  perception?.catchUp();
  const start = standingCell(bot);
  const ground = byColumn(grid, (x, z) => grid.groundLevel(x, z) ?? grid.minY);
  const behind = [
    ...trail.filter(([x, , z]) => Math.hypot(x - start.x, z - start.z) < LEG_BLOCKS),
    start.toArray(),
  ].reverse();
  const isFarFromTrail = (cell: Vec3, blocks: number) =>
    behind.every(([x, y, z]) => (x - cell.x) ** 2 + (y - cell.y) ** 2 + (z - cell.z) ** 2 >= blocks * blocks);
  const isEnd = (cell: Vec3) => {
    if (ground(cell) <= cell.y + 2 || grid.is(WATER, cell) || grid.touches(LAVA, cell.offset(0, -1, 0)))
      return false;
    if (!perception) return isFarFromTrail(cell, NEW_BLOCKS);
    const isAtEdge = !perception.terrain.isKnownSpace(cell.x, cell.y + 1, cell.z);
    // Of a step down, only the air over it may show.
    const heights = grid.is(OPEN, cell, 2) ? [0, 1, 2] : [0, 1];
    const isKnown = heights.some((dy) => perception.knows(cell.offset(0, dy, 0)));
    return isKnown && isFarFromTrail(cell, isAtEdge ? edgeBlocks : NEW_BLOCKS);
  };
  // What counts as new changes as the bot walks and looks, so the place is fixed once a route has chosen it.
  let chosen: Vec3 | undefined;
  const rules = Object.assign(new Rules(bot), { mayDig: false });
  rules.mayBuild &&= builds;
  return tryTravel(
    bot,
    {
      heuristic: (cell) => chosen?.distanceTo(cell) ?? 0,
      isEnd: (cell) => chosen?.equals(cell) ?? isEnd(cell),
    },
    {
      rules,
      stop,
      maxCost: LONGEST_LEG_TICKS,
      onRoute({ kind, steps }) {
        if (kind === "complete") chosen ??= steps.at(-1)?.cell;
      },
    },
  );
}
