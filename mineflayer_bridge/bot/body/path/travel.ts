/** Takes the body to a goal: plans, follows, notices when it gets nowhere, and plans again. */
import type { Bot } from "mineflayer";
import type { Movements } from "mineflayer-pathfinder";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../../primitives/failure.ts";
import { bodyOf, FULL_AIR, myTurn, ticks, until } from "../body.ts";
import { describePoint } from "../names.ts";
import { OPEN, WATER } from "../senses/states.ts";
import { GRACE, isShortOfAir, SPRINT_RUN, spareAir, wayToAir } from "./air.ts";
import { flagsAround } from "./clearing.ts";
import { cellKey } from "./costs.ts";
import { blocksApart } from "./goals.ts";
import { hindrance } from "./hindrance.ts";
import { Rules } from "./rules.ts";
import { findRoute, type Goal, type Route, type Step } from "./search.ts";
import { digSelfOut, type StepResult, type Trip, takeStep } from "./step.ts";
import { hasFooting, isFlung, linger, standingCell, standStill, stride } from "./stride.ts";

export class NoPath extends PrimitiveError {
  override name = "NoPath";
}

export interface TravelOptions {
  /** Ends the trip early. It is asked between steps and while digging. */
  stop?: () => boolean;
  /** Refuses routes that cost more than about this many ticks. */
  maxCost?: number;
  /** Stays put when no route is found, where it would otherwise go as near as it can. */
  allOrNothing?: boolean;
  /** Sprinting costs food, where walking costs none. */
  sprint?: boolean;
  /** False where nobody reads why there is no path. Finding that out takes several more searches. */
  explain?: boolean;
  movements?: Movements;
  /** Rules of the caller's own, in place of those that `movements` gives. */
  rules?: Rules;
  onRoute?: (route: Route) => void;
}

/** Routes that may fail in a row without bringing the body any nearer. */
const MOST_SETBACKS = 10;
const TROUBLE_COST = 150;
const REFUSED = "the server refuses digging or building here, as it does in a protected spawn area";

/** Resolves true at the goal and false when stopped. Throws NoPath. */
export async function travel(bot: Bot, goal: Goal, options: TravelOptions = {}): Promise<boolean> {
  const body = bodyOf(bot);
  const { stop = () => false, sprint = false } = options;
  await myTurn(bot);
  body.trips++;
  try {
    return await pursue(
      { ...newTrip(bot, options.rules ?? new Rules(bot, options.movements)), sprint, stop },
      goal,
      options,
    );
  } finally {
    body.trips--;
    if (body.control.isMyTurn) body.self.clearControlStates();
  }
}

/** Like `travel`, but tells of failure where that throws. */
export async function tryTravel(bot: Bot, goal: Goal, options: TravelOptions = {}): Promise<boolean> {
  try {
    return await travel(bot, goal, { allOrNothing: true, explain: false, ...options });
  } catch (error) {
    if (error instanceof NoPath) return false;
    throw error;
  }
}

function newTrip(bot: Bot, rules: Rules): Trip {
  return { bot, rules, sprint: false, stop: () => false, opened: [], reported: new Set() };
}

async function pursue(trip: Trip, goal: Goal, options: TravelOptions): Promise<boolean> {
  const { bot, rules, stop } = trip;
  const { grid, control, dimension } = bodyOf(bot);
  const origin = dimension.id;
  const diver = { ...trip, stop: () => stop() || isShortOfAir(bot) };
  let nearest = Infinity;
  let refusals = 0;
  let last: Ending = { result: "done" };
  for (let setbacks = 0; setbacks < MOST_SETBACKS; setbacks++) {
    await regainFooting(trip);
    if (dimension.id !== origin)
      throw new PrimitiveError(`The bot is now in ${dimension.id}, and was going to a place in ${origin}.`);
    const reached = standingCell(bot);
    if (goal.isEnd(reached) && (await settle(bot, reached))) return true;
    if (goal.heuristic(reached) < nearest - 0.5)
      [nearest, setbacks, refusals] = [goal.heuristic(reached), 0, 0];
    if (last.result === "breathless" || isShortOfAir(bot)) await comeUpForAir(bot, rules);
    if (stop()) return false;
    if (goal.isValid?.() === false) throw new NoPath("The goal no longer exists.");

    const start = standingCell(bot);
    const route = findRoute(grid, rules, start, goal, options.maxCost);
    options.onRoute?.(route);
    // As near as can be to a place in the dragon's breath would be a tunnel under it.
    const staysPut = options.allOrNothing || route.steps.length === 0 || rules.knowsPerils;
    if (route.kind === "closest" && staysPut) {
      if (await moreChunksArrive(bot, start)) continue;
      const reason =
        refusals > 0 ? REFUSED : options.explain === false ? "none was found" : hindrance(rules, start, goal);
      throw new NoPath(`No path from ${describePoint(start)}: ${reason}.`);
    }
    const { handovers } = control;
    last = await follow(diver, start, route, goal);
    if (last.result === "moved" || control.handovers !== handovers) nearest = Infinity;
    if (last.result === "refused" && ++refusals === 3) rules.mayDig = rules.mayBuild = false;
  }
  const where = describePoint(standingCell(bot));
  throw new NoPath(
    `Stuck at ${where} after ${MOST_SETBACKS} tries: ${refusals > 0 ? REFUSED : setback(last)}.`,
  );
}

/** How following a route ended, and at which step. */
interface Ending {
  result: StepResult | "moved";
  cell?: Vec3;
}

function setback({ result, cell }: Ending): string {
  if (result === "breathless") return "the way under water takes more than one breath";
  if (!cell) return "no route brings the bot any nearer";
  return `${result === "blocked" ? "something keeps the bot from moving to" : "the ground keeps changing at"} ${describePoint(cell)}`;
}

async function follow(trip: Trip, start: Vec3, { steps }: Route, goal: Goal): Promise<Ending> {
  const { bot, rules } = trip;
  const { control } = bodyOf(bot);
  const { handovers } = control;
  let from = start;
  for (const [index, { cell, dive }] of steps.entries()) {
    if (dive > 0 && !rules.escaping) await breatheBefore(bot, from, steps, index);
    const result = await takeStep(trip, from, steps.slice(index, index + SPRINT_RUN + 1));
    if (control.handovers !== handovers) return { result: "outdated" };
    if (result === "blocked" || result === "refused") {
      const key = cellKey(cell.x, cell.y, cell.z);
      rules.trouble.set(key, (rules.trouble.get(key) ?? 0) + TROUBLE_COST);
    }
    if (result !== "done") return { result, cell };
    if (goal.hasChanged?.()) return { result: "moved" };
    if (goal.isEnd(cell) && cell === steps.at(-1)?.cell) break;
    if (!rules.escaping && isShortOfAir(bot)) return { result: "breathless" };
    if (trip.stop() || (dive === 0 && goal.isEnd(cell))) break;
    from = cell;
  }
  return { result: "done" };
}

/** A dive is planned for full lungs. */
async function breatheBefore(bot: Bot, from: Vec3, steps: Step[], index: number): Promise<void> {
  const { grid, air } = bodyOf(bot);
  if (air >= FULL_AIR || grid.is(WATER, from, 1) || steps[index - 1]?.dive > 0) return;
  if (await stride(bot, from, "stop")) await breatheIn(bot);
}

async function breatheIn(bot: Bot): Promise<void> {
  await linger(bot, (FULL_AIR - bodyOf(bot).air) / 4 + 2);
}

async function regainFooting(trip: Trip): Promise<void> {
  const { bot } = trip;
  if (!hasFooting(bot)) {
    standStill(bot);
    await until(bot, () => hasFooting(bot) || (isFlung(bot) && trip.stop()), 200);
  }
  await digSelfOut(trip);
}

/** Takes the quickest way to air, and stays there for a full breath. Tells whether it got there. */
export async function comeUpForAir(bot: Bot, { movements } = new Rules(bot)): Promise<boolean> {
  const body = bodyOf(bot);
  const { grid } = body;
  const trip = newTrip(bot, Object.assign(new Rules(bot, movements), { escaping: true }));
  const hasAir = ({ x, y, z }: Vec3) => {
    const head = grid.flags(x, y + 1, z);
    return !((head & OPEN ? head : head | flagsAround(grid, x, y + 1, z)) & WATER);
  };
  for (let tries = 0; tries < MOST_SETBACKS && !hasAir(standingCell(bot)); tries++) {
    await regainFooting(trip);
    const start = standingCell(bot);
    const way = wayToAir(bot, start);
    const isInReach = way !== undefined && way.ticks <= body.air + GRACE;
    const goal: Goal = { heuristic: (cell) => (isInReach ? blocksApart(cell, way.cell) : 0), isEnd: hasAir };
    // Breaking a window is better than drowning on the long way round.
    trip.rules.longestDive = 1.3 * body.air + 2 * GRACE;
    // Water follows the body into a pocket that it digs, unless the pocket lies higher.
    const staysDry = (cell: Vec3) => hasAir(cell) && (cell.y > start.y || grid.is(OPEN, cell, 1));
    let route = findRoute(grid, trip.rules, start, { ...goal, isEnd: staysDry });
    if (route.kind === "closest") route = findRoute(grid, trip.rules, start, goal);
    trip.rules.longestDive = Infinity;
    if (route.kind === "closest") route = findRoute(grid, trip.rules, start, goal);
    if (route.kind === "closest") return false;
    // A way to swim out may open while it digs.
    await follow({ ...trip, stop: () => !isInReach && spareAir(bot) >= 0 }, start, route, goal);
  }
  if (!hasAir(standingCell(bot))) return false;
  await breatheIn(bot);
  return true;
}

/** Comes to rest, and tells whether that was still in the same cell. */
async function settle(bot: Bot, cell: Vec3): Promise<boolean> {
  await stride(bot, cell, "stop");
  return standingCell(bot).equals(cell);
}

async function moreChunksArrive(bot: Bot, { x, z }: Vec3): Promise<boolean> {
  const { grid } = bodyOf(bot);
  const loaded = () =>
    [-16, 0, 16].every((dx) => [-16, 0, 16].every((dz) => grid.sections((x + dx) >> 4, (z + dz) >> 4)));
  if (loaded()) return false;
  standStill(bot);
  await ticks(bot, 20);
  return true;
}
