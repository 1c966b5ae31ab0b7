/** Carries out one step of a route: digs, builds, opens doors and moves. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf, ticks, uninterrupted, until } from "../body.ts";
import { type DigResult, dig } from "../dig.ts";
import { findItem, hold } from "../inventory.ts";
import { describePoint } from "../names.ts";
import { placeAt } from "../place.ts";
import { report } from "../report.ts";
import { canClimb } from "../senses/footing.ts";
import type { Grid } from "../senses/grid.ts";
import { FALLS, HATCH, LAVA, OPAQUE, OPEN, REPLACEABLE, THIN, WATER } from "../senses/states.ts";
import { isShortOfAir, SPRINT_RUN } from "./air.ts";
import { attachedTo, obstacles } from "./clearing.ts";
import { openDoors, shutDoors } from "./doors.ts";
import { leap } from "./leap.ts";
import { Moves, wallBeside } from "./moves.ts";
import type { Rules } from "./rules.ts";
import type { Step } from "./search.ts";
import { linger, type Pace, standingCell, standStill, stride } from "./stride.ts";

export type StepResult = "done" | "outdated" | "blocked" | "refused" | "breathless";

export interface Trip {
  bot: Bot;
  rules: Rules;
  sprint: boolean;
  stop: () => boolean;
  /** The doors and hatches that it has opened and is yet to shut. */
  opened: Vec3[];
  /** The names of the built blocks that it has said that it broke. */
  reported: Set<string>;
}

const TICKS_FOR_SAND_TO_LAND = 18;
const TICKS_TO_DRAIN = 15;
const MOST_DIGS = 40;

/** Takes the first of `steps`. Those after it set the pace. */
export async function takeStep(trip: Trip, from: Vec3, steps: readonly Step[]): Promise<StepResult> {
  const { bot, rules } = trip;
  const { grid } = bodyOf(bot);
  const [step, next] = steps;
  const to = step.cell;
  if (!isStillPossible(grid, rules, from, step)) return "outdated";
  // A reflex that let go of the keys would drop the body into the gap.
  if (step.action === "leap")
    return (await uninterrupted(bot, () => leap(bot, from, to))) ? "done" : "blocked";
  if (step.action === "build" || obstacles(grid, from, to).length > 0) {
    if (!(await stride(bot, from, "stop"))) return "blocked";
    const cleared = await clear(trip, () => obstacles(grid, from, to));
    if (cleared !== "done") return cleared;
    // A dug ore can uncover what no search could see, and a falling block can change the floor.
    if (to.y >= from.y && !isStillPossible(grid, rules, from, step)) return "outdated";
    const built = step.action === "build" ? await buildUnder(trip, from, to) : "done";
    if (built !== "done") return built;
  }
  trip.opened.push(...(await openDoors(bot, from, to)));
  const pace = trip.opened.length > 0 ? "stop" : paceAt(grid, from, steps);
  if (!(await stride(bot, to, pace, trip.sprint))) return "blocked";
  if (trip.opened.length > 0 && !rules.escaping)
    trip.opened = await shutDoors(bot, trip.opened, to, next?.cell);
  return step.action === "plug" ? uninterrupted(bot, () => plugOver(trip, to)) : "done";
}

/** Digs out whatever has fallen into the body's own cells. */
export async function digSelfOut(trip: Trip): Promise<void> {
  const { grid, bans } = bodyOf(trip.bot);
  if (bans.has("digging")) return;
  await clear(trip, () => {
    const cell = standingCell(trip.bot);
    const isBuried = (at: Vec3) =>
      grid.is(FALLS | OPAQUE, at) ||
      trip.rules.digCost(grid.state(at.x, at.y, at.z), at.x, at.y, at.z) < Infinity;
    return [cell.offset(0, 1, 0), cell].filter(
      (at) => !grid.is(OPEN | THIN | HATCH | LAVA | WATER, at) && grid.sample(at).diggable && isBuried(at),
    );
  });
}

function isStillPossible(grid: Grid, rules: Rules, from: Vec3, { cell, action }: Step): boolean {
  let possible = false;
  new Moves(grid, rules, (x, y, z, _cost, offered) => {
    possible ||= x === cell.x && y === cell.y && z === cell.z && offered === action;
  }).from(from, action === "build" || action === "plug", grid.is(WATER, from, 1));
  return possible;
}

async function clear(trip: Trip, remaining: () => Vec3[]): Promise<StepResult> {
  const { bot, rules } = trip;
  const { grid, self } = bodyOf(bot);
  const results: Record<DigResult, StepResult> = { dug: "done", interrupted: "outdated", refused: "refused" };
  for (let digs = 0; digs < MOST_DIGS; digs++) {
    const [cell] = remaining();
    if (!cell) return "done";
    if (trip.stop() || grid.is(LAVA, cell)) return "outdated";
    if (!rules.escaping && grid.is(WATER, standingCell(bot), 1) && !grid.is(OPEN, cell)) {
      const slowdown = self.entity.onGround ? 5 : 25;
      if (isShortOfAir(bot, slowdown * rules.digTicks(grid.state(cell.x, cell.y, cell.z))))
        return "breathless";
    }
    const underSand = grid.is(FALLS, cell, 1);
    const admission = admissionFor(trip, cell);
    const result = results[await dig(bot, cell, trip.stop)];
    if (result !== "done") return result;
    if (admission) report(bot, admission);
    if (underSand) await ticks(bot, TICKS_FOR_SAND_TO_LAND);
  }
  return "blocked";
}

/** What to say if digging this cell ruins something built. Each kind of block is named once a trip. */
function admissionFor({ rules, reported }: Trip, cell: Vec3): string | undefined {
  const { body } = rules;
  if (!rules.breaksBuilt) return undefined;
  const built = body.marks.isBuilt(cell.x, cell.y, cell.z) ? cell : attachedTo(body, cell);
  const name = built && body.grid.sample(built).name;
  if (!name || reported.has(name)) return undefined;
  reported.add(name);
  return `Found no other way, and broke ${name} at ${describePoint(built)}.`;
}

async function holdScaffolding({ bot, rules }: Trip): Promise<boolean> {
  const item = rules.scaffolding.map((name) => findItem(bot, name)).find(Boolean);
  if (item) await hold(bot, item);
  return item !== undefined;
}

async function buildUnder(trip: Trip, from: Vec3, to: Vec3): Promise<StepResult> {
  const { bot } = trip;
  const body = bodyOf(bot);
  const { grid, self } = body;
  const spot = to.offset(0, -1, 0);
  const cleared = await clear(trip, () => (grid.is(REPLACEABLE, spot) ? [] : [spot]));
  if (cleared !== "done") return cleared;
  if (!(await holdScaffolding(trip))) return "outdated";
  standStill(bot);
  if (spot.equals(from) && !(await jumpClear(bot, from))) return "blocked";
  body.foothold = { cell: spot, block: grid.states.sample(self.registry.blocksByName.stone.defaultState) };
  try {
    return (await placeAt(bot, spot, { isScaffold: true })) ? "done" : "refused";
  } finally {
    body.foothold = undefined;
  }
}

/** Jumps until the feet are above their cell. Out of water, that takes a push against a wall. */
async function jumpClear(bot: Bot, cell: Vec3): Promise<boolean> {
  const { grid, self } = bodyOf(bot);
  const wall = grid.is(WATER, cell) ? wallBeside(grid, cell) : undefined;
  if (wall) void self.look(Math.atan2(-wall[0], -wall[1]), 0, true);
  self.setControlState("forward", wall !== undefined);
  self.setControlState("sneak", false);
  self.setControlState("jump", true);
  const airborne = await until(bot, () => self.entity.position.y >= cell.y + 1, wall ? 50 : 20);
  self.setControlState("jump", false);
  self.setControlState("forward", false);
  return airborne;
}

/** Until the water has drained there is no way to air. The rest of the route, planned in that water, is outdated. */
async function plugOver(trip: Trip, cell: Vec3): Promise<StepResult> {
  const { bot } = trip;
  const { grid, self } = bodyOf(bot);
  self.clearControlStates();
  if (!(await holdScaffolding(trip))) return "outdated";
  if (!(await placeAt(bot, cell.offset(0, 2, 0), { isScaffold: true }))) return "refused";
  await until(bot, () => !grid.is(WATER, cell) && !grid.is(WATER, cell, 1), TICKS_TO_DRAIN);
  await linger(bot, 1);
  return "outdated";
}

function paceAt(grid: Grid, from: Vec3, steps: readonly Step[]): Pace {
  const [{ cell: to, action }, next] = steps;
  if (action === "plug" || next?.action !== "move" || obstacles(grid, to, next.cell).length > 0)
    return "stop";
  const heading = to.minus(from);
  const onwards = next.cell.minus(to);
  if (heading.x === 0 && heading.z === 0 && onwards.equals(heading) && action === "move") {
    if (!grid.is(WATER, to)) return canClimb(grid, to) && !grid.is(HATCH, next.cell, 1) ? "turn" : "stop";
    const run = steps.slice(1, SPRINT_RUN + 1);
    const isOnRun = ({ cell }: Step, index: number) =>
      cell.equals(to.plus(heading.scaled(index + 1))) && grid.is(WATER, cell);
    return run.length === SPRINT_RUN && run.every(isOnRun) ? "straight" : "turn";
  }
  if (to.y < from.y || (onwards.x === 0 && onwards.z === 0))
    return grid.is(WATER, next.cell) && grid.is(WATER, to) ? "turn" : "stop";
  return onwards.x === heading.x && onwards.z === heading.z ? "straight" : "turn";
}
