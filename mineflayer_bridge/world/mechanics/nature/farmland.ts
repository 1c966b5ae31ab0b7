/** Farmland is moist within four blocks of water. It goes back to dirt when dry and bare, covered or trampled. */
import type { Vec3 } from "vec3";
import { blockTags } from "../../../gamedata/tags.ts";
import { touches } from "../../blocks/collision.ts";
import { STEP } from "../../blocks/geometry.ts";
import { type BlockState, blockState } from "../../blocks/state.ts";
import type { Mechanic } from "../../mechanic.ts";

const DIRT = blockState("dirt");
const SOAKED = 7;
/** Smaller creatures, such as chickens, are too light to trample. */
const TRAMPLING_VOLUME = 0.512;

export const farmland: Mechanic = (level) => {
  function isWatered({ x, y, z }: Vec3): boolean {
    return touches(level, [x - 4, y, z - 4, x + 5, y + 2, z + 5], (block) => block.fluid === "water");
  }

  function weather(position: Vec3, block: BlockState): void {
    const moisture = isWatered(position) ? SOAKED : Number(block.properties.moisture) - 1;
    const crop = level.block(position.plus(STEP.up)).name;
    if (moisture >= 0) level.setBlock(position, block.with({ moisture }), false);
    else if (!blockTags().crops.has(crop) && !crop.startsWith("attached_")) level.setBlock(position, DIRT);
  }

  return {
    randomTicks: { farmland: weather },
    neighbourChanged(position, block, from) {
      if (block.name === "farmland" && from === "up" && level.block(position.plus(STEP.up)).isFullCube) {
        level.setBlock(position, DIRT);
      }
    },
    landed(entity, fallDistance) {
      const underfoot = entity.position.offset(0, -0.2, 0).floor();
      if (level.block(underfoot).name !== "farmland" || entity.width ** 2 * entity.height <= TRAMPLING_VOLUME)
        return;
      if (level.random.chance(fallDistance - 0.5)) level.setBlock(underfoot, DIRT);
    },
  };
};
