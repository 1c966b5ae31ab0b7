import type { Player } from "../entities/player.ts";
import { FULL_FOOD } from "../entities/vitals.ts";
import type { Mechanic } from "../mechanic.ts";

/** The health at which starvation stops. */
const STARVES_DOWN_TO = { peaceful: 20, easy: 10, normal: 1, hard: 0 };
const EXHAUSTION_PER_POINT = 4;
const EXHAUSTION_PER_HEALTH = 6;

/** Exhaustion drains saturation and then food. A full stomach heals, and an empty one hurts. */
export const hunger: Mechanic = (level) => {
  function digest({ stomach }: Player): void {
    if (stomach.exhaustion <= EXHAUSTION_PER_POINT) return;
    stomach.exhaustion -= EXHAUSTION_PER_POINT;
    if (stomach.saturation > 0) stomach.saturation = Math.max(0, stomach.saturation - 1);
    else if (level.difficulty !== "peaceful") stomach.food = Math.max(0, stomach.food - 1);
  }

  function healOrStarve(player: Player): void {
    const { stomach } = player;
    const heals = level.rules.naturalRegeneration && player.health < player.maxHealth && stomach.food >= 18;
    const quickly = heals && stomach.food === FULL_FOOD && stomach.saturation > 0;
    stomach.timer = heals || stomach.food === 0 ? stomach.timer + 1 : 0;
    if (stomach.timer < (quickly ? 10 : 80)) return;
    stomach.timer = 0;
    if (heals) {
      const amount = quickly ? Math.min(1, stomach.saturation / EXHAUSTION_PER_HEALTH) : 1;
      player.heal(amount);
      player.exhaust(amount * EXHAUSTION_PER_HEALTH);
    } else if (player.health > STARVES_DOWN_TO[level.difficulty]) player.hurt({ type: "starve", amount: 1 });
  }

  return {
    tickPlayer(player) {
      if (level.difficulty === "peaceful" && level.rules.naturalRegeneration) {
        if (player.age % 20 === 0) player.heal(1);
        if (player.age % 10 === 0) player.stomach.fill(1, 0);
      }
      digest(player);
      healOrStarve(player);
    },
  };
};
