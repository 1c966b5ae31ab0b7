/** What end crystals do for the dragon, and what their loss does to it. */
import { grown } from "../../blocks/geometry.ts";
import type { Entity } from "../../entities/entity.ts";
import { Player } from "../../entities/player.ts";
import type { Level } from "../../level.ts";
import { pillarsOf } from "../../terrain/end/index.ts";
import type { Dragon } from "./dragon.ts";
import { foeToBlame } from "./foes.ts";

/** From its own box, which is 16 blocks wide. */
const BEAM_RANGE = 32;
const HEAL_TICKS = 10;
const BACKLASH = 10;

const isCrystal = ({ type }: Entity) => type === "end_crystal";

/** Counts those on the pillars. */
export function crystalsLeft(level: Level): number {
  const pillars = pillarsOf(level.settings.seed);
  const isOnPillar = ({ position }: Entity) =>
    pillars.some(({ x, z, radius }) => Math.hypot(position.x - x, position.z - z) <= radius + 1);
  return level.entities.all().filter(isCrystal).filter(isOnPillar).length;
}

function nearestCrystal(dragon: Dragon): Entity | undefined {
  const distanceTo = ({ position }: Entity) => position.distanceTo(dragon.position);
  const inRange = dragon.level.entities.within(grown(dragon.box(), BEAM_RANGE)).filter(isCrystal);
  return inRange.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** One tick of healing from the nearest crystal. It looks for that about twice a second. */
export function drawHealth(dragon: Dragon): void {
  const { level, state } = dragon;
  if (dragon.age % HEAL_TICKS === 0 && level.entities.get(state.crystal ?? -1)) dragon.heal(1);
  if (level.random.chance(1 / HEAL_TICKS)) state.crystal = nearestCrystal(dragon)?.id ?? null;
}

/** It is hurt if that crystal was healing it, and turns on whoever destroyed it, or else on the nearest player. */
export function loseCrystal(dragon: Dragon, crystal: Entity, destroyer?: Entity): void {
  const culprit = destroyer instanceof Player ? destroyer : foeToBlame(dragon, crystal.position);
  const type = culprit ? "player_explosion" : "explosion";
  if (dragon.state.crystal === crystal.id) dragon.hurt({ type, amount: BACKLASH, attacker: culprit }, "head");
  if (culprit) dragon.strafe(culprit);
}
