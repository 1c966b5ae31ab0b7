/** Doors, trapdoors and gates open by hand, unless they are iron. */
import { opposite } from "../../blocks/geometry.ts";
import type { Mechanic } from "../../mechanic.ts";
import { blocksLike } from "./support.ts";

const OPENED_BY_HAND = blocksLike("#wooden_doors #wooden_trapdoors #fence_gates");

export const doors: Mechanic = (level) => ({
  useBlock({ player, position, block }) {
    if (!OPENED_BY_HAND.has(block.name)) return false;
    const { open, facing } = block.properties;
    const swingsAway = block.name.endsWith("_gate") && !open && facing === opposite(player.heading);
    return level.setBlock(
      position,
      block.with({ open: !open, facing: swingsAway ? player.heading : facing }),
    );
  },
});
