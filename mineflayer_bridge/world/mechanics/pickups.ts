import { ExperienceOrb } from "../entities/experienceOrb.ts";
import { DESPAWN_AGE, ItemEntity } from "../entities/itemEntity.ts";
import type { Mechanic } from "../mechanic.ts";

/** Ticks between the ageing of dropped items that are out of view. */
const AGEING_TICKS = 100;

/**
 * Dropped items and experience orbs. They are made with a stand-in content, which a restore or a command
 * replaces.
 */
export const pickups: Mechanic = (level) => {
  const drops = level.entities.subset((each) => each instanceof ItemEntity || each instanceof ExperienceOrb);
  return {
    tick() {
      if (level.age % AGEING_TICKS !== 0) return;
      for (const entity of [...drops]) {
        if (level.isActive(entity.position) || !level.timePassesAt(entity.position)) continue;
        entity.age += AGEING_TICKS;
        level.entities.touch(entity);
        if (entity.age >= DESPAWN_AGE) entity.remove();
      }
    },
    entities: {
      item: (position) => new ItemEntity(level, position, { item: "stone", count: 1 }),
      experience_orb: (position) => new ExperienceOrb(level, position, 1),
    },
  };
};
