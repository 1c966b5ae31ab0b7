/** Works the controls to carry the body from one cell to the next. */
import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import { bodyOf, ticks } from "../body.ts";
import { canClimb } from "../senses/footing.ts";
import { type Grid, SIDES } from "../senses/grid.ts";
import { CLIMBABLE, DOOR, FLOOR, FLOWING, LAVA, OPEN, PANEL, THIN, WATER } from "../senses/states.ts";

/** How to pass a cell's centre. Within 0.2 of it, the body is clear of every other column. */
export type Pace = "straight" | "turn" | "stop";
const ARRIVAL: Record<Pace, number> = { straight: 0.5, turn: 0.25, stop: 0.19 };
const HALF_WIDTH = 0.3;
const MAX_TICKS = 60;
/** Eyes on the ground ahead never meet an enderman's. */
const GAZE = -0.5;
/** A body in water drifts on for this many ticks' worth of its speed. */
const WATER_COAST = 5;
/** A ladder or a door leaves a body at the centre of its cell only 0.01 of room. */
const CLEAR_OF_PANEL = 0.1;

export function canSprint(bot: Bot): boolean {
  return bot.food > 6;
}

/** The cell that the feet are in or, at the very edge of a block, the one that holds them up. */
export function standingCell(bot: Bot): Vec3 {
  const { self, grid } = bodyOf(bot);
  const { position, onGround } = self.entity;
  const cell = position.floored();
  if (!onGround) return cell;
  cell.y = Math.floor(position.y + 0.8);
  const holds = (at: Vec3) => grid.is(THIN, at) || (grid.is(FLOOR, at, -1) && grid.is(OPEN, at));
  if (holds(cell)) return cell;
  const corners = [-HALF_WIDTH, HALF_WIDTH].flatMap((dx) =>
    [-HALF_WIDTH, HALF_WIDTH].map((dz) => new Vec3(position.x + dx, cell.y, position.z + dz).floor()),
  );
  return corners.find(holds) ?? cell;
}

/** Whether something holds the body up: ground, liquid or a ladder. */
export function hasFooting(bot: Bot): boolean {
  const { self, grid } = bodyOf(bot);
  const feet = self.entity.position.floored();
  return self.entity.onGround || grid.is(WATER | LAVA, feet) || canClimb(grid, feet);
}

export const FLUNG = "The bot is falling, or has been thrown into the air. landWithWater breaks a fall.";

/** Whether it rises faster than a jump, or falls faster than any drop that a route takes onto land. */
export function isFlung(bot: Bot): boolean {
  const { y } = bodyOf(bot).self.entity.velocity;
  return y > 0.6 || y < -0.8;
}

/** Tells whether the body got there. It gives up when blocked, knocked away or taken over. */
export async function stride(bot: Bot, to: Vec3, pace: Pace, sprint = false): Promise<boolean> {
  const { self, grid, control } = bodyOf(bot);
  const { handovers } = control;
  const first = self.entity.position.floored();
  // Water may be flowing into a cell that has just been dug.
  const isHeld = () => grid.is(WATER, to) || canClimb(grid, to);
  const onFloor = grid.is(FLOOR, to, -1);
  const centre = centreOf(grid, to, first.y);
  /** Up or down, when it is to pass through the cell on a longer climb or swim. */
  const passing = pace !== "stop" && first.x === to.x && first.z === to.z ? Math.sign(to.y - first.y) : 0;
  for (let tick = 0; tick < MAX_TICKS + 4 * Math.abs(first.y - to.y); tick++) {
    const { position, velocity, onGround } = self.entity;
    const feet = position.floored();
    const afloat = grid.is(WATER | LAVA, feet);
    const dx = centre.x - position.x;
    const dz = centre.z - position.z;
    const gap = Math.hypot(dx, dz);
    const rise = to.y - position.y;
    if (gap > 2.5 || (onGround && rise > 1.7 && !afloat)) return false;

    // Aiming from where the body would coast to brakes it in time, on the ground and in the air.
    const coast = pace !== "stop" && !passing ? 1 : onGround && !afloat ? 2.2 : WATER_COAST;
    const aimX = dx - velocity.x * coast;
    const aimZ = dz - velocity.z * coast;
    const miss = Math.hypot(aimX, aimZ);
    const mustLand = pace === "stop" && onFloor && (!afloat || grid.is(WATER, to, 1));
    const isLevel = onGround ? rise > -0.2 && rise <= 0.8 : feet.y === to.y && !mustLand && isHeld();
    const isStill = miss < ARRIVAL.stop && (!afloat || Math.abs(velocity.y) < 0.1);
    if (isLevel && gap < ARRIVAL[pace] && (pace !== "stop" || isStill)) return true;

    const swims = passing !== 0 && afloat && pace === "straight" && canSprint(bot);
    const push = swims || miss > (to.y < first.y ? 0.08 : 0.12);
    if (push) void self.look(Math.atan2(-aimX, -aimZ), swims ? (passing * Math.PI) / 2 : GAZE, true);
    self.setControlState("forward", push);
    self.setControlState(
      "sprint",
      swims || (sprint && push && pace === "straight" && !afloat && canSprint(bot)),
    );

    let lift: number;
    if (afloat) lift = passing || liftInWater(grid, to, position.y + velocity.y * WATER_COAST, gap);
    else if (canClimb(grid, feet) && !onGround) lift = rise > (onFloor && gap < 0.6 ? 0 : -0.1) ? 1 : 0;
    else lift = onGround && rise > 0.6 && gap < 1.3 ? 1 : 0;
    // Scaffolding lets down only a body that sneaks.
    const inScaffolding = grid.is(CLIMBABLE, to) && grid.is(FLOOR, to) && rise <= -0.8 && gap < ARRIVAL.stop;
    self.setControlState("jump", lift > 0);
    self.setControlState("sneak", inScaffolding || (lift < 0 && !onGround));
    await ticks(bot);
    if (control.handovers !== handovers) return false;
  }
  return false;
}

/** 1 to swim up, -1 to dive and 0 to drift, for a body that would otherwise drift to the height `y`. */
function liftInWater(grid: Grid, to: Vec3, y: number, gap: number): number {
  const isRoofed = !grid.is(OPEN, to, 2);
  if (!grid.is(WATER, to, 1) && !(isRoofed && gap > 0.5)) return y < to.y + 0.9 ? 1 : 0;
  const height = grid.is(FLOOR, to, -1) && gap < 0.6 ? -0.15 : isRoofed || grid.is(FLOOR, to, -1) ? 0.1 : 0.4;
  return y < to.y + height - 0.08 ? 1 : y > to.y + height + 0.12 ? -1 : 0;
}

/** The point to make for: clear of ladders and doors in the column, or else on the top edge of a ladder. */
function centreOf(grid: Grid, to: Vec3, fromY: number): Vec3 {
  const centre = to.offset(0.5, 0, 0.5);
  const shift = (dy: number, by: number) => {
    const side = SIDES[grid.states.panelSide(grid.state(to.x, to.y + dy, to.z))];
    if (side?.[0]) centre.x = to.x + 0.5 + by * side[0];
    if (side?.[1]) centre.z = to.z + 0.5 + by * side[1];
  };
  for (let dy = 0; dy <= Math.max(1, fromY - to.y); dy++) {
    if (grid.is(CLIMBABLE | DOOR | PANEL, to, dy)) shift(dy, -CLEAR_OF_PANEL);
  }
  if (grid.is(CLIMBABLE, to, -1) && !canClimb(grid, to) && !grid.is(THIN, to)) shift(-1, 2 * CLEAR_OF_PANEL);
  return centre;
}

/** Lets go of the keys, but treads water and holds on to a ladder. */
export function standStill(bot: Bot): void {
  const { self, grid } = bodyOf(bot);
  const feet = self.entity.position.floored();
  const afloat = grid.is(WATER, feet);
  for (const key of ["forward", "back", "left", "right", "sprint"] as const) self.setControlState(key, false);
  self.setControlState("jump", afloat && (grid.is(WATER, feet, 1) || !grid.is(FLOOR, feet, -1)));
  self.setControlState("sneak", !afloat && !grid.is(FLOOR, feet, -1) && canClimb(grid, feet));
}

/** Sets the keys for one tick so that a body in water stays in `cell`, without turning its head. */
export function keepPlace(bot: Bot, cell: Vec3): void {
  const { self, grid } = bodyOf(bot);
  if (!grid.is(WATER, cell)) return;
  const { position, velocity, yaw, onGround } = self.entity;
  const dx = cell.x + 0.5 - position.x - velocity.x * WATER_COAST;
  const dz = cell.z + 0.5 - position.z - velocity.z * WATER_COAST;
  const ahead = -dx * Math.sin(yaw) - dz * Math.cos(yaw);
  const right = dx * Math.cos(yaw) - dz * Math.sin(yaw);
  const slack = grid.is(FLOWING, cell) ? 0.05 : 0.15;
  self.setControlState("forward", ahead > slack);
  self.setControlState("back", ahead < -slack);
  self.setControlState("right", right > slack);
  self.setControlState("left", right < -slack);
  const lift = grid.is(FLOOR, cell, -1)
    ? -1
    : liftInWater(grid, cell, position.y + velocity.y * WATER_COAST, 0);
  self.setControlState("jump", lift > 0);
  self.setControlState("sneak", lift < 0 && !onGround);
}

/** Waits in place, with the head above water. */
export async function linger(bot: Bot, count: number): Promise<void> {
  const { grid } = bodyOf(bot);
  const cell = standingCell(bot);
  for (let tick = 0; tick < count; tick++) {
    standStill(bot);
    if (!grid.is(WATER, cell, 1)) keepPlace(bot, cell);
    await ticks(bot);
  }
  bot.clearControlStates();
}
