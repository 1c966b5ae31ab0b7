import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { DragonParts, dragonHealth, dragonInView, phaseOf } from "../bot/body/dragon.ts";
import { isPerched } from "../gamedata/dragon.ts";

interface Reading {
  health: number;
  perched: boolean;
  phase: string | null;
  position: Vec3 | null;
  head: Vec3 | null;
}

/**
 * Returns the ender dragon's { health, perched, phase, position, head }, or null once it is gone. No await.
 * Out of sight, only health is known. Phases include "strafing", "landing", "breathing", "charging" and "dying".
 * Its wings can fling the bot 60 blocks up.
 */
export function readDragon(bot: Bot): Reading | null {
  const health = dragonHealth(bot);
  const dragon = dragonInView(bot);
  if (health === undefined) return null;
  if (!dragon) return { health, perched: false, phase: null, position: null, head: null };
  const phase = health === 0 ? "dying" : phaseOf(bot, dragon);
  const [head] = new DragonParts(bot, dragon).named("head");
  return { health, perched: isPerched(phase), phase, position: dragon.position.clone(), head: head.position };
}
