import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import { Vec3 } from "vec3";
import { endangersNeutrals, strongest } from "../bot/body/archery.ts";
import { bodyOf, lowerShield, until } from "../bot/body/body.ts";
import { distanceTo, isDead, mobName } from "../bot/body/creatures.ts";
import { DRAGON, phaseOf } from "../bot/body/dragon.ts";
import { findItem, hold } from "../bot/body/inventory.ts";
import { describePoint, pointOf } from "../bot/body/names.ts";
import { FLUNG } from "../bot/body/path/stride.ts";
import { nameAsKnown } from "../bot/body/senses/known.ts";
import { draw, easeOff, follow, LAUNCHERS, Mark, release } from "../bot/body/shot.ts";
import { isListed } from "../bot/patches/hiddenEntities.ts";
import { isPerched } from "../gamedata/dragon.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

type Target = Entity | Vec3;

const CRYSTAL = "end_crystal";
/** How long it holds the draw for a clear shot at something that may move. */
const PATIENCE_TICKS = 60;
const REPLY_TICKS = 4;
const MOST_DRAWS = 5;
/** In blocks a tick: faster than a jump, or the fall from one. */
const FLUNG_SPEED = 0.6;

/**
 * Shoots one arrow from where it stands, leading the target and allowing for the drop, and returns whether it hit.
 * `target` is an entity, a position, or a name such as "end_crystal". Throws with no clear shot.
 */
export async function shootArrow(bot: Bot, target: string | Entity | Vec3): Promise<boolean> {
  const body = bodyOf(bot);
  const aim = resolve(bot, target);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const item = strongest(bot, "bow") ?? strongest(bot, "crossbow");
    if (!item || !findItem(bot, "arrow"))
      throw new Shortfall(
        `Cannot shoot: there is no ${item ? "arrow" : "bow or crossbow"} in the inventory.`,
      );
    const mark = new Mark(bot, aim, LAUNCHERS[item.name]);
    const isStill = aim instanceof Vec3 || aim.name === CRYSTAL;
    if (aim instanceof Vec3 || aim.name !== DRAGON) mark.avoidCover();
    let problem = hindrance(bot, aim, mark);
    if (problem && (isStill || problem === FLUNG)) throw new PrimitiveError(problem);
    lowerShield(body);
    await hold(bot, item);
    // A reflex that takes over lets go of the string.
    const { handovers } = body.control;
    await draw(bot, item.name, mark);
    for (let waited = 0; body.control.handovers === handovers; waited++) {
      problem = hindrance(bot, aim, mark);
      if (!problem) return await shootAndWatch(bot, aim, item.name, mark);
      if (waited >= PATIENCE_TICKS || problem === FLUNG) {
        easeOff(bot);
        throw new PrimitiveError(problem);
      }
      await follow(bot, mark);
    }
    easeOff(bot);
  }
  throw new PrimitiveError("Reflexes kept interrupting the shot.");
}

function resolve(bot: Bot, target: string | Entity | Vec3): Target {
  const { self } = bodyOf(bot);
  if (typeof target === "string") {
    const name = /^(minecraft:)?end.crystal$/i.test(target) ? CRYSTAL : mobName(bot, target);
    const [nearest] = Object.values(self.entities)
      .filter((entity) => entity.name === name && entity !== self.entity && !isDead(bot, entity))
      .sort((a, b) => distanceTo(bot, a) - distanceTo(bot, b));
    if (!nearest) throw new Shortfall(`There is no ${name} in sight.`);
    return nearest;
  }
  const { id, velocity, position } = (target ?? {}) as Partial<Entity>;
  // One that has gone out of view is shot at where it was.
  if (velocity && id !== undefined && isListed(self, id)) return self.entities[id];
  const point = pointOf(target, "target");
  if (velocity) return point.offset(0, (target as Entity).height / 2, 0);
  // A block has the position of its corner.
  return position ? point.offset(0.5, 0.5, 0.5) : point;
}

/** Why an arrow would be wasted now, if it would. */
function hindrance(bot: Bot, aim: Target, mark: Mark): string | undefined {
  const body = bodyOf(bot);
  const what = aim instanceof Vec3 ? describePoint(aim) : `The ${aim.name} at ${describePoint(aim.position)}`;
  if (Math.abs(body.self.entity.velocity.y) > FLUNG_SPEED) return FLUNG;
  if (!(aim instanceof Vec3)) {
    if (body.self.entities[aim.id] !== aim || isDead(bot, aim)) return `${what} is dead or out of sight.`;
    if (aim.name === DRAGON && isPerched(phaseOf(bot, aim)))
      return `${what} is perched, so arrows bounce off it.`;
    if (endangersNeutrals(bot, aim)) return `${what} has a neutral mob in the line of fire.`;
  }
  const arc = mark.arc();
  if (!arc) return `${what} is out of range.`;
  const obstacle = mark.obstacleOn(arc);
  return obstacle && `${what} is behind cover: ${nameAsKnown(body, obstacle)} at ${describePoint(obstacle)}.`;
}

/** An arrow at a position has hit when it hurts anything, or bursts a crystal. */
async function shootAndWatch(bot: Bot, aim: Target, weapon: string, mark: Mark): Promise<boolean> {
  const { self } = bodyOf(bot);
  const isAimedAt = (id: number) => (aim instanceof Vec3 ? id !== self.entity.id : id === aim.id);
  let hasHit = false;
  const onDamage = ({ entityId, sourceCauseId }: { entityId: number; sourceCauseId: number }) => {
    hasHit ||= isAimedAt(entityId) && sourceCauseId === self.entity.id + 1;
  };
  const onGone = ({ entityIds }: { entityIds: number[] }) => {
    hasHit ||= entityIds.some((id) => isAimedAt(id) && self.entities[id]?.name === CRYSTAL);
  };
  const flightTicks = Math.ceil(mark.arc()?.ticks ?? 0);
  self._client.on("damage_event", onDamage).prependListener("entity_destroy", onGone);
  try {
    await release(bot, weapon, mark);
    return await until(bot, () => hasHit, flightTicks + REPLY_TICKS);
  } finally {
    self._client.off("damage_event", onDamage).off("entity_destroy", onGone);
  }
}
