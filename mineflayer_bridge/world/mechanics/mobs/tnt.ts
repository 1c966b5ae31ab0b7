import { AIR } from "../../blocks/state.ts";
import type { Mechanic } from "../../mechanic.ts";
import { LitTnt } from "../../mobs/explosion.ts";

/** Lighting TNT with flint and steel. */
export const tnt: Mechanic = (level) => ({
  entities: { tnt: (position) => new LitTnt(level, position) },
  useBlock({ player, hand, held, position, block }) {
    if (block.name !== "tnt" || held?.item !== "flint_and_steel") return false;
    level.setBlock(position, AIR);
    level.entities.add(new LitTnt(level, position.offset(0.5, 0, 0.5)));
    player.statistics.add("used", held.item);
    player.wear(hand);
    return true;
  },
});
