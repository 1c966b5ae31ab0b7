import { Vec3 } from "vec3";
import type { Level } from "../level.ts";
import { Entity, type SavedEntity } from "./entity.ts";

/** Vanilla's figures. Toward a goal that is farther than `STRETCH`, it flies only that far, and rises. */
const FLIGHT_TICKS = 81;
const STRETCH = 12;
const RISE = 8;
/** Each tick its speed goes this share of the way to the distance left, and its climb to a block a tick. */
const [SPEED_GAIN, CLIMB_GAIN] = [0.0025, 0.015];
/** What is left of both within a block of the end. */
const BRAKE = 0.8;
const SHATTER_EVENT = 2003;

interface SavedEye extends SavedEntity {
  way: [x: number, y: number, z: number];
  shatters: boolean;
}

/** Its speed over the ground in each tick, along a line of some length. It swings about the end of that. */
function groundTrack(length: number): { speed: number; brake: number }[] {
  const track = [{ speed: 0, brake: 1 }];
  for (let left = length; track.length < FLIGHT_TICKS; ) {
    const { speed } = track[track.length - 1];
    left -= speed;
    const brake = Math.abs(left) < 1 ? BRAKE : 1;
    const pace = Math.abs(speed) * (1 - SPEED_GAIN) + Math.abs(left) * SPEED_GAIN;
    track.push({ speed: Math.sign(left) * pace * brake, brake });
  }
  return track;
}

/** Its move in each tick, on a way from where it is thrown. It bobs about the height of that way's end. */
function movesAlong(way: Vec3): Vec3[] {
  const ahead = new Vec3(way.x, 0, way.z).normalize();
  // It goes by the height that it had two moves ago.
  let [climb, height] = [0, 0];
  return groundTrack(Math.hypot(way.x, way.z)).map(({ speed, brake }, tick) => {
    const lift = tick === 0 ? 0 : height < way.y ? 1 : -1;
    height += climb;
    climb = brake * climb * (1 - CLIMB_GAIN) + lift * CLIMB_GAIN;
    return ahead.scaled(speed).translate(0, climb, 0);
  });
}

/** A thrown eye of ender. It passes through blocks, and after 4 seconds falls as an item or shatters. */
export class EyeOfEnder extends Entity {
  shatters = false;
  private way: Vec3;
  private moves: Vec3[];

  constructor(level: Level, position: Vec3, goal = position) {
    super(level, "eye_of_ender", position);
    this.updateInterval = 4;
    const { x, y, z } = goal.minus(position);
    const share = STRETCH / Math.hypot(x, z);
    this.way = share < 1 ? new Vec3(x * share, RISE, z * share) : new Vec3(x, y, z);
    this.moves = movesAlong(this.way);
  }

  override get mayUsePortals(): boolean {
    return false;
  }

  override tick(): void {
    this.position = this.position.plus(this.moves[this.age++]);
    if (this.age < FLIGHT_TICKS) this.velocity = this.moves[this.age].clone();
    else this.finish();
  }

  override save(): SavedEye {
    return { ...super.save(), way: this.way.toArray(), shatters: this.shatters };
  }

  override restore(saved: SavedEye): void {
    super.restore(saved);
    this.way = new Vec3(...saved.way);
    this.moves = movesAlong(this.way);
    this.shatters = saved.shatters;
  }

  private finish(): void {
    const { level, position } = this;
    const shards = { effectId: SHATTER_EVENT, location: position.floored(), data: 0, global: false };
    this.remove();
    if (this.shatters) level.sendNear(position, "world_event", shards);
    else level.dropItem(position, { item: "ender_eye", count: 1 });
  }
}
