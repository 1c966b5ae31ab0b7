import { ExperienceOrb } from "../entities/experienceOrb.ts";
import { ItemEntity } from "../entities/itemEntity.ts";
import type { Mechanic } from "../mechanic.ts";

/** The things that lie about to be picked up. A restore or a command then says what each holds. */
export const pickups: Mechanic = (level) => ({
  entities: {
    item: (position) => new ItemEntity(level, position, { item: "stone", count: 1 }),
    experience_orb: (position) => new ExperienceOrb(level, position, 1),
  },
});
