/** Grass dies under cover, and creeps over bare dirt in the light. */
import type { Vec3 } from "vec3";
import { brightness, DIMMING, FULL_LIGHT } from "../../blocks/light.ts";
import { blockState } from "../../blocks/state.ts";
import type { Mechanic } from "../../mechanic.ts";
import { GROWING_LIGHT } from "./crops.ts";

const DIRT = blockState("dirt");
const GRASS = blockState("grass_block");
const TRIES = 4;

export const grass: Mechanic = (level) => {
  function isCovered(x: number, y: number, z: number): boolean {
    const above = level.blockAt(x, y + 1, z);
    return above.fluid !== null || (above.isFullCube && DIMMING[above.id] === FULL_LIGHT);
  }

  function creep(position: Vec3): void {
    if (isCovered(position.x, position.y, position.z)) {
      level.setBlock(position, DIRT);
      return;
    }
    for (let tries = 0; tries < TRIES; tries++) {
      const near = position.offset(
        level.random.below(3) - 1,
        level.random.below(5) - 3,
        level.random.below(3) - 1,
      );
      if (!level.isActive(near) || level.block(near) !== DIRT || isCovered(near.x, near.y, near.z)) continue;
      if (brightness(level, position.offset(0, 1, 0)) >= GROWING_LIGHT) level.setBlock(near, GRASS);
    }
  }

  return { randomTicks: { grass_block: creep } };
};
