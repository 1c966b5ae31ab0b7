import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Vec3 } from "vec3";
import { bodyOf, ticks, until } from "../bot/body/body.ts";
import { swordArm } from "../bot/body/combat.ts";
import { ARM_REACH, canSee } from "../bot/body/creatures.ts";
import { DRAGON, DragonParts, dragonHealth, dragonInView, phaseOf } from "../bot/body/dragon.ts";
import { describePoint } from "../bot/body/names.ts";
import { blocksApart } from "../bot/body/path/goals.ts";
import { Rules } from "../bot/body/path/rules.ts";
import { FLUNG, isFlung, standStill } from "../bot/body/path/stride.ts";
import { tryTravel } from "../bot/body/path/travel.ts";
import { dragonPerils, perilAt } from "../bot/body/senses/dragonPerils.ts";
import { isAtRest, PARTS } from "../gamedata/dragon.ts";
import { PrimitiveError } from "./failure.ts";

const NAMES = [...new Set(PARTS.map(({ name }) => name))];
/** How long it waits for a flying dragon to come within reach. */
const PATIENCE_TICKS = 100;
/** How long it tries for a perched one: enough for a long walk, and for a breath to pass. */
const PERCHED_MS = 30_000;
const LONGEST_WALK_TICKS = 1500;
const BREATH_TICKS = 200;
const REPLY_TICKS = 4;

/**
 * Strikes the ender dragon's "head", "neck", "body", "wing" or "tail" once, and returns the damage. Walks up to
 * a perched dragon, clear of its jaws, and waits out its breath. Only the head takes a whole blow.
 * Throws when the dragon flings the bot.
 */
export async function strikeDragon(bot: Bot, part = "head"): Promise<number> {
  if (!NAMES.some((name) => name === part))
    throw new PrimitiveError(`The part must be one of ${NAMES.join(", ")}, not ${String(part)}.`);
  const dragon = dragonInView(bot);
  if (!dragon) throw new PrimitiveError("There is no ender_dragon in sight.");
  const parts = new DragonParts(bot, dragon);
  const arm = swordArm(bot, DRAGON);
  const deadline = Date.now() + PERCHED_MS;
  for (let waited = 0; waited < PATIENCE_TICKS; await ticks(bot)) {
    if (isFlung(bot)) throw new PrimitiveError(FLUNG);
    const health = dragonHealth(bot);
    const phase = phaseOf(bot, dragon);
    if (!health || phase === "dying") throw new PrimitiveError("The ender_dragon has been killed.");
    parts.update();
    await arm.ready();
    const target = parts.named(part).find((each) => canSee(bot, each, ARM_REACH));
    if (target && !perilAt(dragonPerils(bot), bot.entity.position, 0)) {
      standStill(bot);
      if (await arm.strike(target)) return await damageSince(bot, health, arm.isCharged);
    } else if (!isAtRest(phase)) waited++;
    else if (Date.now() > deadline || !(await closeIn(bot, dragon, parts, part))) {
      // Its own breath lies under its head, and is gone when the phase ends.
      if (phase !== "breathing" || Date.now() > deadline) throw new PrimitiveError(noWay(bot, parts, part));
      standStill(bot);
      await until(bot, () => phaseOf(bot, dragon) !== phase || isFlung(bot), BREATH_TICKS);
    }
  }
  throw new PrimitiveError(
    `The ender_dragon is flying, at ${describePoint(dragon.position)}, and its ${part} has not come within reach.`,
  );
}

function noWay(bot: Bot, parts: DragonParts, name: string): string {
  const [{ position }] = parts.named(name);
  const isInCloud = dragonPerils(bot).some(
    (peril) =>
      peril.name === "breath" &&
      Array.from({ length: 6 }).some((_, down) => peril.holds(position.offset(0, -down, 0), ARM_REACH)),
  );
  const cause = isInCloud
    ? "a cloud of its breath lies there, for up to 30 seconds. Wait, or strike another part"
    : "no ground that the bot can get to is near enough and clear of its jaws. Try another part, or when it has turned";
  return `Cannot get within reach of the ender_dragon's ${name} at ${describePoint(position)}: ${cause}.`;
}

/** Also waits until the weapon has recharged, so that the next blow is a whole one too. */
async function damageSince(bot: Bot, health: number, isCharged: () => boolean): Promise<number> {
  let lowest = health;
  for (let tick = 0; tick < REPLY_TICKS || !(isCharged() || isFlung(bot)); tick++) {
    await ticks(bot);
    lowest = Math.min(lowest, dragonHealth(bot) ?? 0);
  }
  return health - lowest;
}

/** Walks, and digs if need be. It ends early when the dragon moves or turns. False when there is no way. */
async function closeIn(bot: Bot, dragon: Entity, parts: DragonParts, name: string): Promise<boolean> {
  const targets = parts.named(name);
  const perils = dragonPerils(bot);
  const isEnd = (cell: Vec3) => {
    const feet = cell.offset(0.5, 0, 0.5);
    const reaches = targets.some((target) => canSee(bot, target, ARM_REACH - 0.2, feet));
    return reaches && !perilAt(perils, feet, 0.4);
  };
  const heuristic = (cell: Vec3) =>
    Math.max(
      0,
      Math.min(...targets.map(({ position, width }) => blocksApart(cell, position) - width)) - 2 * ARM_REACH,
    );
  const hasMoved = () =>
    !isAtRest(phaseOf(bot, dragon)) || parts.named(name)[0].position.distanceTo(targets[0].position) > 1;
  const { control } = bodyOf(bot);
  const { handovers } = control;
  const stop = () => hasMoved() || isFlung(bot) || control.handovers !== handovers;
  // A bridge over its breath, or a tunnel under it, would take longer than the breath lasts.
  const rules = new Rules(bot);
  if (phaseOf(bot, dragon) === "breathing") rules.mayBuild = rules.mayDig = false;
  const options = { stop, rules, sprint: true, maxCost: LONGEST_WALK_TICKS };
  return (await tryTravel(bot, { heuristic, isEnd }, options)) || stop();
}
