import type { Mechanic } from "../../mechanic.ts";
import { Animal } from "../../mobs/animal.ts";
import { LIVELY_RANGE, Mob } from "../../mobs/mob.ts";
import { Monster } from "../../mobs/monster.ts";

const PERIOD = 20;
const GONE_BEYOND = 128;
const LINGER_TICKS = 600;
const FADE_CHANCE = PERIOD / 800;

/** Monsters and water life vanish when players are far away. Monsters also do on peaceful. */
export const despawning: Mechanic = (level) => {
  const mobs = level.entities.subset((each): each is Mob => each instanceof Mob && !(each instanceof Animal));

  function isForgotten(mob: Mob): boolean {
    if (!mob.despawns || level.players.length === 0) return false;
    const distance = Math.min(...level.players.map((player) => mob.distanceTo(player)));
    if (distance > GONE_BEYOND || !level.isActive(mob.position)) return true;
    if (distance <= LIVELY_RANGE || mob.age <= PERIOD) mob.startTimer("linger", LINGER_TICKS);
    return !mob.isRunning("linger") && level.random.chance(FADE_CHANCE);
  }

  return {
    tick() {
      if (level.age % PERIOD !== 0) return;
      for (const mob of [...mobs]) {
        const isBanished = mob instanceof Monster && mob.leavesOnPeaceful && level.difficulty === "peaceful";
        if (isBanished || isForgotten(mob)) mob.remove();
      }
    },
  };
};
