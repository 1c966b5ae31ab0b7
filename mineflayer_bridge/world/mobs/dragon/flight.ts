/** How the dragon moves. It sets three controls, and its body follows them slowly. */
import { Vec3 } from "vec3";
import { wrapped } from "../../../gamedata/dragon.ts";
import { RADIANS } from "../../entities/entity.ts";
import type { Dragon } from "./dragon.ts";

export interface Handling {
  /** The steepest slope to its goal that still makes it climb or dive faster. */
  steepness?: number;
  /** Whether it turns as tightly at speed as at rest. */
  isNimble?: boolean;
}

/** What each adds in a tick: to its climb and its speed ahead, in blocks a tick, and to its turn, in degrees a tick. */
interface Controls {
  lift: number;
  thrust: number;
  rudder: number;
}

const FULL = { lift: 0.01, thrust: 0.06 };
/** For each degree that it is off course, up to `widest`. */
const RUDDER = {
  cruising: { gain: 0.07, widest: 50 },
  nimble: { gain: 0.1, widest: 50 },
  perched: { gain: 0.7, widest: 100 },
};
/** The share that it keeps each tick. That of its level speed depends on which way it moves, as seen from its nose. */
const KEPT = { turn: 0.8, climb: 0.91, ahead: 0.95, astern: 0.8 };
const PACE_IN_BLOCKS = 0.8;

/** The level unit vector along which it faces. */
export function headingOf({ yaw }: Dragon): Vec3 {
  return new Vec3(Math.sin(yaw * RADIANS), 0, -Math.cos(yaw * RADIANS));
}

/** By how many degrees it would have to turn to face a point, as seen from its middle or from another place. */
export function angleTo(dragon: Dragon, { x, z }: Vec3, from = dragon.position): number {
  return wrapped(Math.atan2(x - from.x, from.z - z) / RADIANS - dragon.yaw);
}

function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(value, limit));
}

/** It weakens with the square of `damping`. */
function rudderFor(kind: keyof typeof RUDDER, angle: number, damping = 0): number {
  const { gain, widest } = RUDDER[kind];
  return (gain / (1 + damping) ** 2) * within(angle, widest);
}

/** Its nose tips up and down with its climb. */
function noseOf(dragon: Dragon, lift: number): Vec3 {
  return headingOf(dragon)
    .translate(0, dragon.velocity.y + lift, 0)
    .normalize();
}

export function controlsToward(
  dragon: Dragon,
  goal: Vec3,
  { steepness = 0.6, isNimble }: Handling,
): Controls {
  const way = goal.minus(dragon.position);
  const angle = angleTo(dragon, goal);
  const speed = Math.hypot(dragon.velocity.x, dragon.velocity.z);
  const lift = FULL.lift * within(way.y / (Math.hypot(way.x, way.z) || 1), steepness);
  // Close to a goal that it does not face, it holds back, so that it can settle there.
  const astray = Math.min(1, (1 - noseOf(dragon, lift).dot(way.unit())) / 1.5);
  return {
    lift,
    thrust: FULL.thrust * (1 - (2 * astray) / (1 + way.dot(way))),
    rudder: isNimble ? rudderFor("nimble", angle) : rudderFor("cruising", angle, speed),
  };
}

function yawBy(dragon: Dragon, rudder: number): void {
  dragon.state.turnRate = dragon.state.turnRate * KEPT.turn + rudder;
  dragon.yaw = wrapped(dragon.yaw + dragon.state.turnRate);
}

/** One tick in the air. */
export function fly(dragon: Dragon, { lift, thrust, rudder }: Controls): void {
  const nose = noseOf(dragon, lift);
  yawBy(dragon, rudder);
  const step = dragon.velocity.plus(headingOf(dragon).scale(thrust)).translate(0, lift, 0);
  const kept = KEPT.astern + ((KEPT.ahead - KEPT.astern) * (1 + nose.dot(step.unit()))) / 2;
  dragon.velocity = new Vec3(step.x * kept, step.y * KEPT.climb, step.z * kept);
  dragon.position = dragon.position.plus(step.scale(dragon.state.isSlowed ? PACE_IN_BLOCKS : 1));
}

/** One tick of turning on its perch. It goes by where a point lies from its head: the nearer, the faster. */
export function swivel(dragon: Dragon, point: Vec3): void {
  const head = dragon.head.position;
  yawBy(dragon, rudderFor("perched", angleTo(dragon, point, head), head.xzDistanceTo(point)));
}
