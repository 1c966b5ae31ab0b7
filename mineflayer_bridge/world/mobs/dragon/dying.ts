import { dropExperience } from "../../entities/experienceOrb.ts";
import type { Dragon } from "./dragon.ts";

const TICKS = 200;
const RISE = 0.1;
/** When each share of its experience falls: ten showers toward the end, and the rest as it vanishes. */
const SHOWERS = [
  ...Array.from({ length: 10 }, (_, left) => ({ tick: TICKS - 5 * left, share: 0.08 })),
  { tick: TICKS, share: 0.2 },
];

/** One tick of the ten seconds for which a dead dragon rises, before it is gone. */
export function dissolve(dragon: Dragon): void {
  const { level, state } = dragon;
  state.deadTicks++;
  dragon.position = dragon.position.offset(0, RISE, 0);
  for (const { share } of SHOWERS.filter(({ tick }) => tick === state.deadTicks && level.rules.doMobLoot))
    dropExperience(level, dragon.position, Math.floor(state.experience * share));
  if (state.deadTicks >= TICKS) dragon.remove();
}
