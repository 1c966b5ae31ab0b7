/** Follows fireballs. A server says where one is only twice a second, and leaves the rest to its clients. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Vec3 } from "vec3";
import { type Body, bodyOf } from "./body.ts";
import { inView } from "./senses/sight.ts";
import { PORTAL, RAILING } from "./senses/states.ts";

export interface Fireball {
  entity: Entity;
  /** A ghast's, which explodes and can be struck back. */
  isLarge: boolean;
  place: Vec3;
  /** Where the server last said that it was. */
  reported: Vec3;
  /** In blocks a tick. */
  speed: number;
}

/** How near its line may pass without harm. */
const BERTH = { small: 1.1, large: 2.2 };
/** A body is taller than it is wide. */
const HEIGHT_WEIGHT = 0.55;
const MIDDLE_HEIGHT = 0.9;
/** A walker covers about a block in this many ticks' worth of its velocity. */
const STRIDE_TICKS = 8;

const sped = (speed: number) => (speed + 0.1) * 0.95;
/** Its velocity as first sent is its thrust, which points the same way. */
const headingOf = ({ entity }: Fireball) => entity.velocity.unit();

/**
 * It follows each from its start, as a client does, or one that comes from out of sight would seem to be slow.
 * Only those in view are ever answered.
 */
export function watchFireballs({ self, fireballs }: Body): void {
  self._client.on("spawn_entity", ({ entityId }) => {
    const entity = self.entities[entityId];
    const isLarge = entity?.name === "fireball";
    if (!isLarge && entity?.name !== "small_fireball") return;
    const [place, reported] = [entity.position.clone(), entity.position.clone()];
    fireballs.set(entityId, { entity, isLarge, place, reported, speed: 0 });
  });
  self.on("respawn", () => fireballs.clear());
  self.on("physicsTick", () => {
    for (const [id, fireball] of fireballs) {
      const entity = self.entities[id];
      if (!entity) {
        fireballs.delete(id);
        continue;
      }
      fireball.entity = entity;
      if (!entity.position.equals(fireball.reported))
        fireball.place.update(fireball.reported.update(entity.position));
      fireball.place.add(headingOf(fireball).scale(fireball.speed));
      fireball.speed = sped(fireball.speed);
    }
  });
}

/** How far its line passes from a body with its feet at a point, as a share of the berth that it needs. */
export function clearance(fireball: Fireball, feet: Vec3): number {
  const heading = headingOf(fireball);
  const way = feet.offset(0, MIDDLE_HEIGHT, 0).subtract(fireball.place);
  const { x, y, z } = way.minus(heading.scaled(way.dot(heading)));
  return Math.hypot(x, y * HEIGHT_WEIGHT, z) / (fireball.isLarge ? BERTH.large : BERTH.small);
}

/** In how many ticks it would hit a body with its feet at a point. Infinite if it would miss. */
function ticksToHit(fireball: Fireball, feet: Vec3): number {
  const heading = headingOf(fireball);
  let ahead = feet.offset(0, MIDDLE_HEIGHT, 0).subtract(fireball.place).dot(heading);
  if (heading.norm() === 0 || ahead < -fireball.speed || clearance(fireball, feet) > 1) return Infinity;
  let ticks = 0;
  for (let { speed } = fireball; ahead > 0; speed = sped(speed), ticks++) ahead -= speed;
  return ticks;
}

/** The fireball that will hit the bot first, if one will within that many ticks. */
export function nextFireball(bot: Bot, withinTicks: number): Fireball | undefined {
  return comingFireballs(bot, withinTicks)[0];
}

/** Those in view that will hit the bot within that many ticks, where it is or on its way, soonest first. */
export function comingFireballs(bot: Bot, withinTicks: number): Fireball[] {
  const { self, grid, fireballs } = bodyOf(bot);
  if (fireballs.size === 0) return [];
  const feet = self.entity.position;
  const middle = feet.offset(0, MIDDLE_HEIGHT, 0);
  const { x, z } = self.entity.velocity;
  const path = [0, 1, 2].map((share) => feet.offset(share * STRIDE_TICKS * x, 0, share * STRIDE_TICKS * z));
  const soonest = (fireball: Fireball) => Math.min(...path.map((point) => ticksToHit(fireball, point)));
  const isOpenTo = ({ place }: Fireball) =>
    [middle, middle.offset(0, MIDDLE_HEIGHT, 0)].some((point) =>
      inView(grid, point, place, RAILING | PORTAL),
    );
  return [...fireballs.values()]
    .filter((each) => soonest(each) <= withinTicks && isOpenTo(each))
    .sort((a, b) => soonest(a) - soonest(b));
}

/** A point back along its line, toward whatever threw it. */
export function sourceOf(fireball: Fireball, blocks: number): Vec3 {
  return fireball.place.minus(headingOf(fireball).scale(blocks));
}
