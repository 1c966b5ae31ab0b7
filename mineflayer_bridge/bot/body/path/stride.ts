/** Works the controls to carry the body from one cell to the next. */
import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import { bodyOf, ticks } from "../body.ts";
import { CLIMBABLE, FLOOR, LAVA, OPEN, THIN, WATER } from "../senses/states.ts";

/** How to pass a cell's centre. Within 0.2 of it, the body is clear of every other column. */
export type Pace = "straight" | "turn" | "stop";
const ARRIVAL: Record<Pace, number> = { straight: 0.5, turn: 0.25, stop: 0.19 };
const HALF_WIDTH = 0.3;
const MAX_TICKS = 60;
/** Eyes on the ground ahead never meet an enderman's. */
const GAZE = -0.5;

/** The cell that the feet are in or, at the very edge of a block, the one that holds them up. */
export function standingCell(bot: Bot): Vec3 {
  const { self, grid } = bodyOf(bot);
  const { position, onGround } = self.entity;
  const cell = position.floored();
  if (!onGround) return cell;
  cell.y = Math.floor(position.y + 0.8);
  const holds = (at: Vec3) => grid.is(THIN | WATER, at) || (grid.is(FLOOR, at, -1) && grid.is(OPEN, at));
  const corners = [-HALF_WIDTH, HALF_WIDTH].flatMap((dx) =>
    [-HALF_WIDTH, HALF_WIDTH].map((dz) => new Vec3(position.x + dx, cell.y, position.z + dz).floor()),
  );
  return [cell, ...corners].find(holds) ?? cell;
}

/** Whether something holds the body up: ground, liquid or a ladder. */
export function hasFooting(bot: Bot): boolean {
  const { self, grid } = bodyOf(bot);
  return self.entity.onGround || grid.is(WATER | LAVA | CLIMBABLE, self.entity.position.floored());
}

/** Tells whether the body got there. It gives up when blocked, knocked away or taken over. */
export async function stride(bot: Bot, to: Vec3, pace: Pace, sprint = false): Promise<boolean> {
  const { self, grid, control } = bodyOf(bot);
  const { handovers } = control;
  const held = grid.is(WATER | CLIMBABLE, to);
  const firstY = self.entity.position.y;
  for (let tick = 0; tick < MAX_TICKS + 4 * Math.abs(firstY - to.y); tick++) {
    const { position, velocity, onGround } = self.entity;
    const feet = position.floored();
    const afloat = grid.is(WATER | LAVA, feet);
    const dx = to.x + 0.5 - position.x;
    const dz = to.z + 0.5 - position.z;
    const gap = Math.hypot(dx, dz);
    const rise = to.y - position.y;
    if (gap > 2.5 || (onGround && rise > 1.7)) return false;

    // Aiming from where the body would coast to brakes it in time, on the ground and in the air.
    const coast = pace !== "stop" ? 1 : onGround && !afloat ? 2.2 : 5;
    const aimX = dx - velocity.x * coast;
    const aimZ = dz - velocity.z * coast;
    const miss = Math.hypot(aimX, aimZ);
    const level = onGround ? rise > -0.2 && rise <= 0.8 : held && feet.y === to.y;
    if (level && gap < ARRIVAL[pace] && (pace !== "stop" || miss < ARRIVAL.stop)) return true;

    const push = miss > 0.12;
    if (push) void self.look(Math.atan2(-aimX, -aimZ), GAZE, true);
    self.setControlState("forward", push);
    self.setControlState("sprint", sprint && push && pace === "straight" && !afloat && self.food > 6);
    if (afloat) self.setControlState("jump", rise > (grid.is(WATER, to, 1) ? -0.1 : -0.9));
    else if (grid.is(CLIMBABLE, feet) && !onGround) self.setControlState("jump", rise > -0.1);
    else self.setControlState("jump", onGround && rise > 0.6 && gap < 1.3);
    await ticks(bot);
    if (control.handovers !== handovers) return false;
  }
  return false;
}

/** Lets go of the keys, but treads water. */
export function standStill(bot: Bot): void {
  const { self, grid } = bodyOf(bot);
  const feet = self.entity.position.floored();
  self.setControlState("forward", false);
  self.setControlState("sprint", false);
  self.setControlState(
    "jump",
    grid.is(WATER, feet) && (grid.is(WATER, feet, 1) || !grid.is(FLOOR, feet, -1)),
  );
}

/** Waits in place, with the head above water. */
export async function linger(bot: Bot, count: number): Promise<void> {
  for (let tick = 0; tick < count; tick++) {
    standStill(bot);
    await ticks(bot);
  }
  bot.clearControlStates();
}
