import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf, ticks, uninterrupted, until } from "../bot/body/body.ts";
import { scoop } from "../bot/body/buckets.ts";
import { EYE_HEIGHT } from "../bot/body/creatures.ts";
import { takeOver } from "../bot/body/index.ts";
import { countOf, findItem, hold } from "../bot/body/inventory.ts";
import { describePoint, pointOf } from "../bot/body/names.ts";
import { hasFooting, standingCell } from "../bot/body/path/stride.ts";
import { report } from "../bot/body/report.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import type { Grid } from "../bot/body/senses/grid.ts";
import { FLOOR, LAVA, OPEN, WATER } from "../bot/body/senses/states.ts";
import { PrimitiveError } from "./failure.ts";

/** A bucket reaches 5 blocks from the eyes. */
const POUR_HEIGHT = 3.3;
/** After a longer fall, one tick takes the body through all of that height. */
const LONGEST_FALL_BLOCKS = 180;
const FARTHEST_BLOCKS = 8;
const TICKS_TO_STEP_OFF = 60;
const DRAG = 0.91;
/** The middle and the corners of the body's underside. */
const SOLES = [[0, 0], ...[-0.299, 0.299].flatMap((x) => [-0.299, 0.299].map((z) => [x, z]))];
const SCOOP_BLOCKS = 5;
const NO_BUCKET = "There is no water_bucket in the inventory.";
const DOWN = -Math.PI / 2;

const landings = new WeakMap<Bot, Promise<Vec3>>();

/**
 * Breaks a fall with a carried water_bucket, takes the water back and returns where the bot landed. Call it while
 * falling, even from a physicsTick listener (velocity.y < -0.7): a running primitive pauses for it. Or at an edge,
 * with the `position` below to step off toward. Not in the Nether.
 */
export async function landWithWater(bot: Bot, position?: Vec3): Promise<Vec3> {
  const { self, grid, dimension } = bodyOf(bot);
  // A listener calls on every tick of the fall.
  const underWay = landings.get(self);
  if (underWay) return await underWay;
  const wanted = position === undefined ? undefined : pointOf(position).floor();
  if (!findItem(bot, "water_bucket")) throw new PrimitiveError(NO_BUCKET);
  if (!dimension.keepsWater)
    throw new PrimitiveError("Water breaks no fall in the Nether: it boils away at once.");
  if (!wanted && hasFooting(bot))
    throw new PrimitiveError(
      "The bot is not falling. Give the position below that it is to step off toward.",
    );
  const spot = wanted
    ? groundIn(grid, wanted)
    : (groundAhead(bot) ?? groundIn(grid, self.entity.position.floored()));
  if (!spot)
    throw new PrimitiveError(`There is no ground under ${describePoint(wanted ?? self.entity.position)}.`);
  if (hasFooting(bot)) requireFit(bot, spot);
  const landing = takeOver(self, () => land(self, spot));
  landings.set(self, landing);
  const arrival = await landing.finally(() => landings.delete(self));
  report(bot, `Landed at ${describePoint(arrival)}.`);
  return arrival;
}

async function land(bot: Bot, spot: Vec3): Promise<Vec3> {
  const bucket = findItem(bot, "water_bucket");
  if (!bucket) throw new PrimitiveError(NO_BUCKET);
  const buckets = countOf(bot, "water_bucket");
  const hasPoured = () => countOf(bot, "water_bucket") < buckets;
  await uninterrupted(bot, async () => {
    await hold(bot, bucket);
    await fallOnto(bot, spot);
  });
  if (
    (await until(bot, hasPoured, 2)) &&
    !(await scoop(bot, "water", blocksNamed(bot, new Set(["water"]), SCOOP_BLOCKS).toArray()))
  )
    report(bot, "Could not take the water back.");
  await until(bot, () => bot.entity.onGround, 10);
  return standingCell(bot);
}

/** Returns the cell in which a body that falls through this one comes to rest, unless that is under `lowest`. */
function groundIn(grid: Grid, from: Vec3, lowest = grid.minY + 1): Vec3 | undefined {
  const cell = grid.is(FLOOR, from) ? from.offset(0, 1, 0) : from.clone();
  while (cell.y >= lowest && grid.is(OPEN, cell, -1) && !grid.is(WATER, cell)) cell.y--;
  return cell.y >= lowest ? cell : undefined;
}

/** Where the body will come down if it is not steered. A ledge may catch it by one corner. */
function groundAhead(bot: Bot): Vec3 | undefined {
  const { self, grid } = bodyOf(bot);
  const [feet, speed] = [self.entity.position.clone(), self.entity.velocity.clone()];
  const cellsAt = (point: Vec3) => SOLES.map(([x, z]) => point.offset(x, 0, z).floor());
  while (feet.y > grid.minY) {
    const [highest] = cellsAt(feet)
      .flatMap((cell) => groundIn(grid, cell, feet.y + speed.y) ?? [])
      .sort((a, b) => b.y - a.y);
    if (highest && speed.y < 0) return highest;
    feet.y += speed.y;
    for (const axis of ["x", "z"] as const) {
      feet[axis] += speed[axis];
      if (!cellsAt(feet).some((cell) => grid.is(FLOOR, cell))) continue;
      feet[axis] -= speed[axis];
      speed[axis] = 0;
    }
    speed.set(speed.x * DRAG, nextRise(speed.y), speed.z * DRAG);
  }
  return undefined;
}

/** Refuses a step off the edge that water would not save. */
function requireFit(bot: Bot, spot: Vec3): void {
  const { self, grid } = bodyOf(bot);
  const { position } = self.entity;
  const ground = grid.sample(spot.offset(0, -1, 0));
  const faults = {
    "it is not below the bot": spot.y > position.y - 1,
    [`it is over ${LONGEST_FALL_BLOCKS} blocks down`]: position.y - spot.y > LONGEST_FALL_BLOCKS,
    [`it is over ${FARTHEST_BLOCKS} blocks out`]:
      position.xzDistanceTo(spot.offset(0.5, 0, 0.5)) > FARTHEST_BLOCKS,
    "there is lava": grid.is(LAVA, spot, -1),
    [`the ${ground.name} there would soak up the water`]:
      "waterlogged" in ground.getProperties() && !grid.is(WATER, spot),
  };
  const fault = Object.keys(faults).find((each) => faults[each]);
  if (fault) throw new PrimitiveError(`Cannot land at ${describePoint(spot)}: ${fault}.`);
}

/** Steers for the spot, and pours on whatever ground it is about to hit. */
async function fallOnto(bot: Bot, spot: Vec3): Promise<void> {
  const { self, grid } = bodyOf(bot);
  const { entity } = self;
  let hasFallen = !hasFooting(bot);
  let isAimed = false;
  try {
    for (let onFoot = 0; !(hasFallen && hasFooting(bot)); await ticks(bot)) {
      if (hasFooting(bot) && ++onFoot > TICKS_TO_STEP_OFF)
        throw new PrimitiveError(
          `There is no edge to step off toward ${describePoint(spot)}. Go to one first.`,
        );
      const { position, velocity } = entity;
      hasFallen ||= velocity.y < -0.7 || position.y < spot.y + 1;
      const ground = hasFallen && velocity.y < 0 ? groundAhead(bot) : undefined;
      const height = ground && !grid.is(WATER, ground) ? position.y - ground.y : Infinity;
      if (isAimed && height <= POUR_HEIGHT && self.heldItem?.name === "water_bucket") {
        self.clearControlStates();
        self.activateItem();
        await until(bot, () => hasFooting(bot), 20);
        return;
      }
      isAimed = height + velocity.y <= POUR_HEIGHT;
      if (ground && isAimed) aimAt(bot, ground);
      else steerFor(bot, spot);
    }
  } finally {
    self.clearControlStates();
  }
}

function steerFor(bot: Bot, spot: Vec3): void {
  const { position, velocity, yaw } = bot.entity;
  const coasting = hasFooting(bot) ? 0 : ticksOfCoasting(position.y - spot.y, velocity.y);
  const { x, z } = spot.offset(0.5, 0, 0.5).minus(position).minus(velocity.scaled(coasting));
  const steers = Math.hypot(x, z) > 0.1;
  void bot.look(steers ? Math.atan2(-x, -z) : yaw, DOWN, true);
  bot.setControlState("forward", steers);
  bot.setControlState("sprint", steers);
}

/** The server hears of a look with the next move, so it aims from where the eyes will be by then. */
function aimAt(bot: Bot, ground: Vec3): void {
  const { position, velocity } = bot.entity;
  const { x, y, z } = ground.offset(0.5, -EYE_HEIGHT, 0.5).minus(position).minus(velocity);
  bot.clearControlStates();
  void bot.look(Math.atan2(-x, -z), Math.atan2(y, Math.hypot(x, z)), true);
}

/** How far the body will drift before it has fallen `height`, in ticks at its present speed. */
function ticksOfCoasting(height: number, rise: number): number {
  let total = 0;
  for (let [left, speed, drag] = [height, rise, 1]; left > 0; drag *= DRAG) {
    left += speed;
    speed = nextRise(speed);
    total += drag;
  }
  return total;
}

function nextRise(rise: number): number {
  return (rise - 0.08) * 0.98;
}
