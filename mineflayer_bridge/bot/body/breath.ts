/** Keeps work under water within one breath. */
import type { Bot } from "mineflayer";
import { type Body, bodyOf, FULL_AIR } from "./body.ts";
import { Rules } from "./path/rules.ts";
import { comeUpForAir } from "./path/travel.ts";
import { WATER } from "./senses/states.ts";

const AIR_REGAINED_PER_TICK = 4;

export function countBreath(body: Body): void {
  const { self, grid } = body;
  self.on("physicsTick", () => {
    const submerged = grid.is(WATER, self.entity.position.offset(0, 1.62, 0).floor());
    body.air = submerged ? Math.max(0, body.air - 1) : Math.min(FULL_AIR, body.air + AIR_REGAINED_PER_TICK);
  });
}

/** Comes up for a full breath, unless little has been used. */
export async function catchBreath(bot: Bot): Promise<void> {
  if (bodyOf(bot).air < 0.75 * FULL_AIR) await comeUpForAir({ bot, rules: new Rules(bot) });
}
