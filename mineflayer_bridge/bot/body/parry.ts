/** Answers a fireball: with a shield, by striking it back, or by stepping aside. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { type Body, bodyOf, lowerShield } from "./body.ts";
import { creaturesNamed, EYE_HEIGHT, middleOf } from "./creatures.ts";
import { clearance, comingFireballs, type Fireball, sourceOf } from "./fireballs.ts";
import { isFoothold } from "./path/dash.ts";
import { standingCell, standStill, stride } from "./path/stride.ts";
import { SIDES } from "./senses/grid.ts";
import { hasShield, raiseShield } from "./shield.ts";

/** Time to notice, to stop and to raise a shield. */
const WARNING_TICKS = 14;
/** An arm's reach, and the wide margin that the game gives a fireball. From the eyes to its middle. */
const STRIKING_RANGE = 4.5;

/** A shield covers all that is in front. This is the cosine of the widest angle that is trusted to it. */
const SHIELD_COVER = 0.35;
/** With less of its berth than this, a step aside is no use. */
const NEAR_MISS = 0.6;
const ANSWER_LASTS_MS = 120;

type Answer = () => Promise<unknown>;

const answeredAt = new WeakMap<Body, number>();

/** Returns what to do this tick about the next fireball, or undefined if none is coming or nothing would help. */
export function parry(bot: Bot, warningTicks = WARNING_TICKS): Answer | undefined {
  const answer = answerTo(bot, comingFireballs(bot, warningTicks));
  if (!answer) return undefined;
  return () => {
    answeredAt.set(bodyOf(bot), Date.now());
    return answer();
  };
}

/** Whether whoever drives the body is seeing to the fireballs. */
export function isParrying(bot: Bot): boolean {
  const body = bodyOf(bot);
  return body.shieldIsRaised || Date.now() - (answeredAt.get(body) ?? 0) < ANSWER_LASTS_MS;
}

function answerTo(bot: Bot, coming: Fireball[]): Answer | undefined {
  const [fireball] = coming;
  if (!fireball) return undefined;
  // On a shield it would burst, break the ground and set it on fire.
  if (fireball.isLarge && !bodyOf(bot).bans.has("attacking")) return () => strikeBack(bot, fireball);
  if (hasShield(bot)) return () => raiseShield(bot, pointToFace(bot, coming));
  const aside = cellAside(bot, coming);
  return aside && (() => stride(bot, aside, "stop"));
}

/** Between the next two fireballs, if the shield covers both from there. */
function pointToFace(bot: Bot, coming: Fireball[]): Vec3 {
  const { position } = bodyOf(bot).self.entity;
  const [first, second = first] = coming.map((fireball) => {
    const way = sourceOf(fireball, 1).subtract(position);
    return way.set(way.x, 0, way.z).normalize();
  });
  const between = first.plus(second).normalize();
  return position.offset(0, 1, 0).add(between.dot(first) > SHIELD_COVER ? between : first);
}

async function strikeBack(bot: Bot, fireball: Fireball): Promise<void> {
  const body = bodyOf(bot);
  const { self } = body;
  lowerShield(body);
  standStill(bot);
  const eye = self.entity.position.offset(0, EYE_HEIGHT, 0);
  const source = sourceOf(fireball, 30);
  const bearing = (point: Vec3) => point.minus(eye).unit().dot(source.minus(eye).unit());
  const [ghast] = creaturesNamed(bot, "ghast")
    .map(middleOf)
    .sort((a, b) => bearing(b) - bearing(a));
  // It flies off the way that the bot looks, from where it is struck.
  const struckAt = eye.plus(
    source
      .minus(eye)
      .unit()
      .scale(STRIKING_RANGE - 1),
  );
  await self.lookAt(eye.plus((ghast ?? source).minus(struckAt)), true);
  if (fireball.place.distanceTo(eye) <= STRIKING_RANGE + fireball.speed / 2) self.attack(fireball.entity);
}

function cellAside(bot: Bot, coming: Fireball[]): Vec3 | undefined {
  const { grid } = bodyOf(bot);
  const here = standingCell(bot);
  const room = (cell: Vec3) =>
    Math.min(1, ...coming.map((each) => clearance(each, cell.offset(0.5, 0, 0.5))));
  return [here, ...SIDES.map(([dx, dz]) => here.offset(dx, 0, dz))]
    .filter((cell) => isFoothold(grid, cell) && room(cell) > NEAR_MISS)
    .sort((a, b) => room(b) - room(a))[0];
}
