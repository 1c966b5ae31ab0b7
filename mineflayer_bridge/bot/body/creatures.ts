/** Finding creatures, reading their state, and getting within reach of them. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import { Vec3 } from "vec3";
import { PrimitiveError, Shortfall } from "../../primitives/failure.ts";
import { bodyOf, until } from "./body.ts";
import { findItem, hold, type Names } from "./inventory.ts";
import { blocksApart } from "./path/goals.ts";
import type { Goal } from "./path/search.ts";
import { standStill } from "./path/stride.ts";
import { type TravelOptions, tryTravel } from "./path/travel.ts";
import { metadataOf } from "./senses/metadata.ts";
import { inView } from "./senses/sight.ts";

export { metadataOf };

export const EYE_HEIGHT = 1.62;
/** From the eyes to the nearest point of a creature, as the game's own client allows. */
export const ARM_REACH = 3;
const SEARCH_RANGE = 48;
const MAX_COST = 1500;
const REPLY_TICKS = 10;
const TAMEABLE = /^(wolf|cat|parrot)$/;
const FRIENDLY = /^(villager|wandering_trader|iron_golem|snow_golem)$/;
const BURNING_FLAG = 1;
const [SITTING_FLAG, TAME_FLAG] = [1, 4];

/** A creature lies dead for a second before it disappears. */
export function isDead(bot: Bot, entity: Entity): boolean {
  return metadataOf(bot, entity, "health") === 0;
}

export function isBurning(bot: Bot): boolean {
  return (Number(bot.entity.metadata[0]) & BURNING_FLAG) !== 0;
}

export function isBaby(bot: Bot, entity: Entity): boolean {
  return metadataOf(bot, entity, "baby") === true;
}

export function isTame(bot: Bot, entity: Entity): boolean {
  return TAMEABLE.test(entity.name ?? "") && (Number(metadataOf(bot, entity, "flags")) & TAME_FLAG) !== 0;
}

export function isSitting(bot: Bot, entity: Entity): boolean {
  return isTame(bot, entity) && (Number(metadataOf(bot, entity, "flags")) & SITTING_FLAG) !== 0;
}

/** A villager, a golem or somebody's pet. The bot strikes one only when a program says so. */
export function isFriendly(bot: Bot, entity: Entity): boolean {
  return FRIENDLY.test(entity.name ?? "") || isTame(bot, entity);
}

export function distanceTo(bot: Bot, entity: Entity): number {
  return bodyOf(bot).self.entity.position.distanceTo(entity.position);
}

/** The living ones in range, nearest first. Those far above or below count as farther off. */
export function creaturesNamed(bot: Bot, name: string): Entity[] {
  const { self } = bodyOf(bot);
  const effort = (entity: Entity) =>
    distanceTo(bot, entity) + 3 * Math.abs(entity.position.y - self.entity.position.y);
  return Object.values(self.entities)
    .filter((entity) => entity.name === name && entity !== self.entity && !isDead(bot, entity))
    .filter((entity) => distanceTo(bot, entity) <= SEARCH_RANGE)
    .sort((a, b) => effort(a) - effort(b));
}

/** The registry's name for a kind of mob. Servers kick a player who strikes an item or an arrow. */
export function mobName(bot: Bot, given: unknown): string {
  if (typeof given !== "string") throw new PrimitiveError('The mob\'s name must be a string, such as "cow".');
  const name = given.toLowerCase().replace("minecraft:", "").replaceAll(" ", "_");
  const kind = bodyOf(bot).self.registry.entitiesArray.find((entity) => entity.name === name);
  if (!kind?.metadataKeys?.includes("health")) throw new PrimitiveError(`There is no mob named ${given}.`);
  return name;
}

export function noneInRange(bot: Bot, description: string): Shortfall {
  const where = bodyOf(bot).perception ? "in sight" : `within ${SEARCH_RANGE} blocks`;
  return new Shortfall(`There is no ${description} ${where}. Explore to find one.`);
}

export function middleOf({ position, height }: Entity): Vec3 {
  return position.offset(0, height / 2, 0);
}

/** Whether a body with its feet at `feet` would have a creature in view and within `range`. */
export function canSee(
  bot: Bot,
  entity: Entity,
  range = Infinity,
  feet = bodyOf(bot).self.entity.position,
): boolean {
  const { position, width, height } = entity;
  const eye = feet.offset(0, EYE_HEIGHT, 0);
  const clamp = (value: number, middle: number, half: number) =>
    Math.max(middle - half, Math.min(value, middle + half));
  const nearest = new Vec3(
    clamp(eye.x, position.x, width / 2),
    clamp(eye.y, position.y + height / 2, height * 0.45),
    clamp(eye.z, position.z, width / 2),
  );
  if (nearest.distanceTo(eye) > range) return false;
  return [middleOf(entity), position.offset(0, height * 0.9, 0)].some((point) =>
    inView(bodyOf(bot).grid, eye, point),
  );
}

/** Follows a creature until it is in view and within `range`, or `stop` says so. False when there is no way. */
export async function approach(
  bot: Bot,
  entity: Entity,
  range: number,
  stop: () => boolean,
  options: TravelOptions = {},
): Promise<boolean> {
  const known = entity.position.clone();
  const hasMoved = () => entity.position.distanceTo(known) > 1 + distanceTo(bot, entity) / 4;
  const isOver = () => stop() || !entity.isValid || hasMoved() || canSee(bot, entity, range);
  const goal: Goal = {
    heuristic: (cell) => Math.max(0, blocksApart(cell, known) - range),
    isEnd: (cell) => canSee(bot, entity, range - 0.5, cell.offset(0.5, 0, 0.5)),
  };
  return (await tryTravel(bot, goal, { stop: isOver, maxCost: MAX_COST, ...options })) || isOver();
}

/** Follows an entity until it is within arm's reach, and stops. False when there is no way. */
export async function comeWithinReach(bot: Bot, entity: Entity): Promise<boolean> {
  for (let legs = 0; !canSee(bot, entity, ARM_REACH); legs++) {
    if (legs === 40 || !entity.isValid || !(await approach(bot, entity, ARM_REACH, () => false)))
      return false;
  }
  standStill(bot);
  return true;
}

/** Walks up to a creature and right-clicks it with an item, or with null with what is held. Tells whether `worked` then came true. */
export async function useOnCreature(
  bot: Bot,
  entity: Entity,
  items: Names | null,
  worked: () => boolean,
): Promise<"done" | "refused" | "unreachable"> {
  const { self } = bodyOf(bot);
  if (!(await comeWithinReach(bot, entity))) return "unreachable";
  const item = items && findItem(bot, items);
  if (items && !item) throw new PrimitiveError(`The item to use on the ${entity.name} was lost on the way.`);
  if (item) await hold(bot, item);
  await self.lookAt(entity.position.offset(0, 1, 0), true);
  await self.activateEntity(entity);
  return (await until(bot, worked, REPLY_TICKS)) ? "done" : "refused";
}
