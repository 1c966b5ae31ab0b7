import { ExperienceOrb } from "../entities/experienceOrb.ts";
import { DESPAWN_AGE, ItemEntity } from "../entities/itemEntity.ts";
import type { Mechanic } from "../mechanic.ts";

/** How often those out of view are aged. */
const AGEING_TICKS = 100;

/** The things that lie about to be picked up. A restore or a command then says what each holds. */
export const pickups: Mechanic = (level) => ({
  tick() {
    if (level.age % AGEING_TICKS !== 0) return;
    for (const entity of level.entities.all()) {
      if (!(entity instanceof ItemEntity || entity instanceof ExperienceOrb)) continue;
      if (level.isActive(entity.position) || !level.timePassesAt(entity.position)) continue;
      entity.age += AGEING_TICKS;
      if (entity.age >= DESPAWN_AGE) entity.remove();
    }
  },
  entities: {
    item: (position) => new ItemEntity(level, position, { item: "stone", count: 1 }),
    experience_orb: (position) => new ExperienceOrb(level, position, 1),
  },
});
