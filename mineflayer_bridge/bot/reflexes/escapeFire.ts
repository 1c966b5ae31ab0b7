/** Gets out of lava, fire and the dragon's breath, away from lava that is about to flow in, and puts out the flames. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf, ticks, until } from "../body/body.ts";
import { scoop } from "../body/buckets.ts";
import { isBurning } from "../body/creatures.ts";
import { findItem, hold } from "../body/inventory.ts";
import { anyOf } from "../body/path/goals.ts";
import { standingCell, stride } from "../body/path/stride.ts";
import { tryTravel } from "../body/path/travel.ts";
import { blocksNamed } from "../body/senses/blockSearch.ts";
import { type Grid, SIDES } from "../body/senses/grid.ts";
import { FLOOR, LAVA, OPEN, THIN, WATER } from "../body/senses/states.ts";
import { dodgeDragon } from "./dodgeDragon.ts";
import { Knockback } from "./knockback.ts";
import { buildBank, swimToWall } from "./lavaBank.ts";
import type { Reflex } from "./reflex.ts";

const FLAMES = /^(lava|(soul_)?(camp)?fire)$/;
const HALF_WIDTH = 0.29;
const MOST_CELLS = 300;
/** In cells. Lava is swum at about one a second. */
const LONGEST_SWIM = 4;
const WATER_RANGE_BLOCKS = 8;
const STALEMATE = "The bot keeps walking into fire or lava here.";

export const escapeFire: Reflex = (bot) => {
  const knockback = new Knockback(bot);
  const steerBack = () => knockback.steerBack().then(() => undefined);
  let hasTriedDousing = false;
  return () => {
    if (knockback.isDeadly()) return { doing: "steering back from a drop", run: steerBack };
    const heat = heatAt(bot);
    hasTriedDousing &&= isBurning(bot) && !heat;
    if (heat)
      return { doing: `getting away from ${heat}`, run: () => getOut(bot, heat), stalemate: STALEMATE };
    if (hasTriedDousing || !isBurning(bot)) return dodgeDragon(bot);
    hasTriedDousing = true;
    return { doing: "putting out the flames", run: () => douse(bot) };
  };
};

/** The name of what burns the body, or is about to. */
function heatAt(bot: Bot): string | undefined {
  const { grid } = bodyOf(bot);
  const { position, onGround } = bot.entity;
  for (const [dx, dz] of SIDES) {
    const corner = position.offset((dx + dz) * HALF_WIDTH, 0.1, (dx - dz) * HALF_WIDTH).floor();
    if (!grid.is(OPEN, corner) && FLAMES.test(grid.sample(corner).name)) return grid.sample(corner).name;
  }
  const feet = position.floored();
  if (isFlooding(grid, feet)) return "lava";
  const isOnMagma = onGround && !grid.is(FLOOR, feet, -1) && grid.sample(feet, -1).name === "magma_block";
  return isOnMagma && !bot.getControlState("sneak") ? "magma" : undefined;
}

/** Whether there is lava beside or over a body in this cell, and no water to stop it. */
function isFlooding(grid: Grid, { x, y, z }: Vec3): boolean {
  let around = grid.flags(x, y + 1, z) | grid.flags(x, y + 2, z);
  for (const [dx, dz] of SIDES) around |= grid.flags(x + dx, y, z + dz) | grid.flags(x + dx, y + 1, z + dz);
  return (around & LAVA) !== 0 && !(grid.flags(x, y, z) & WATER);
}

async function getOut(bot: Bot, heat: string): Promise<string> {
  const { grid } = bodyOf(bot);
  const isStranded = () => {
    const { length } = wayOut(grid, standingCell(bot));
    const isInLava = [0, -1].some((dy) => grid.is(LAVA, standingCell(bot), dy));
    return isInLava && (length === 0 || length > LONGEST_SWIM);
  };
  if (isStranded() && !(await buildBank(bot)) && wayOut(grid, standingCell(bot)).length === 0) {
    for (const cell of swimToWall(bot)) await wade(bot, cell, false);
    if (isStranded()) await buildBank(bot);
  }
  const way = wayOut(grid, standingCell(bot));
  for (const [index, cell] of way.entries()) await wade(bot, cell, index === way.length - 1);
  if (heatAt(bot)) {
    const isCool = (cell: Vec3) =>
      isRefuge(grid, cell) || (!isFlooding(grid, cell) && !grid.is(OPEN | LAVA, cell));
    await tryTravel(bot, { heuristic: () => 0, isEnd: isCool }, { maxCost: 200 });
  }
  if (heatAt(bot)) throw new PrimitiveError("There is no way out within reach.");
  return `Got away from ${heat}.`;
}

function isRefuge(grid: Grid, cell: Vec3): boolean {
  const hasFooting = grid.is(FLOOR, cell, -1) || grid.is(WATER | THIN, cell);
  return hasFooting && grid.is(OPEN | THIN, cell) && grid.is(OPEN, cell, 1) && !isFlooding(grid, cell);
}

/** The fewest steps to a refuge. Unlike any other route, this one may lead through lava. */
function wayOut(grid: Grid, start: Vec3): Vec3[] {
  const admits = (cell: Vec3, dy: number) =>
    grid.is(OPEN | THIN, cell, dy) || FLAMES.test(grid.sample(cell, dy).name);
  const holdsUp = (cell: Vec3) => grid.is(LAVA | WATER, cell) || !grid.is(OPEN, cell, -1);
  const ways = new Map([[String(start), [start]]]);
  for (const way of ways.values()) {
    const here = way[way.length - 1];
    if (isRefuge(grid, here)) return way.length > 1 ? way.slice(1) : way;
    const levels = admits(here, 2) ? [0, 1, -1] : [0, -1];
    const steps = levels.flatMap((dy) => SIDES.map(([dx, dz]) => here.offset(dx, dy, dz)));
    for (const next of grid.is(LAVA, here, 1) ? [...steps, here.offset(0, 1, 0)] : steps) {
      const isFree = admits(next, 0) && admits(next, 1) && (next.y >= here.y || admits(next, 2));
      if (isFree && holdsUp(next) && !ways.has(String(next)) && ways.size < MOST_CELLS)
        ways.set(String(next), [...way, next]);
    }
  }
  return [];
}

/**
 * Moves one cell, through lava if need be. In lava a body sinks, and climbs a bank only while it swims
 * upwards and pushes against it.
 */
async function wade(bot: Bot, cell: Vec3, isLast: boolean): Promise<void> {
  const { grid } = bodyOf(bot);
  const arrived = () => {
    const { position } = bot.entity;
    const { x, z } = cell.offset(0.5, 0, 0.5).minus(position);
    const isIn = position.floored().equals(cell) || (Math.hypot(x, z) < 0.5 && position.y >= cell.y);
    void bot.look(Math.atan2(-x, -z), -0.4, true);
    bot.setControlState("forward", !isIn);
    bot.setControlState("jump", !isIn && (cell.y > position.y || grid.is(LAVA, position.floored())));
    return isIn;
  };
  await until(bot, arrived, 40);
  if (isLast) await stride(bot, cell, "stop");
}

async function douse(bot: Bot): Promise<string | undefined> {
  const { grid, bans, dimension } = bodyOf(bot);
  const bucket = !bans.has("placing") && findItem(bot, "water_bucket");
  const feet = standingCell(bot);
  if (bucket && dimension.keepsWater && grid.is(FLOOR, feet, -1)) {
    await stride(bot, feet, "stop");
    await hold(bot, bucket);
    await bot.look(bot.entity.yaw, -Math.PI / 2, true);
    await ticks(bot);
    bot.activateItem();
    await until(bot, () => !isBurning(bot), 10);
    await scoop(bot, "water", blocksNamed(bot, new Set(["water"]), 2).toArray());
  } else {
    const pools = blocksNamed(bot, new Set(["water"]), WATER_RANGE_BLOCKS)
      .take(8)
      .toArray();
    const inWater = anyOf(pools, (cell) => grid.is(WATER, cell));
    const options = { maxCost: 80, sprint: true, stop: () => !isBurning(bot) };
    if (pools.length > 0 && (await tryTravel(bot, inWater, options)))
      await until(bot, () => !isBurning(bot), 10);
  }
  return isBurning(bot) ? undefined : "Put out the flames with water.";
}
