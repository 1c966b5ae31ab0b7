/** Plants that grow by adding a block on top. */
import type { Vec3 } from "vec3";
import { STEP } from "../../blocks/geometry.ts";
import { brightness } from "../../blocks/light.ts";
import { type BlockState, blockState } from "../../blocks/state.ts";
import type { Level } from "../../level.ts";
import type { Mechanic } from "../../mechanic.ts";
import { GROWING_LIGHT } from "./crops.ts";
import { isSupported } from "./support.ts";

/** Vanilla counts 16 random ticks in `age`. A chance gives the same rate without changing a chunk each time. */
const STALKS: Record<string, { chance: number; tallest: number; needsLight?: true }> = {
  sugar_cane: { chance: 1 / 16, tallest: 3 },
  cactus: { chance: 1 / 16, tallest: 3 },
  bamboo: { chance: 1 / 3, tallest: 14, needsLight: true },
  bamboo_sapling: { chance: 1 / 3, tallest: 2, needsLight: true },
};

/** Adds a block to the stalk that passes through a position, if it has room to grow. */
export function lengthen(level: Level, position: Vec3, block: BlockState): boolean {
  const isStalk = (up: number) => level.block(position.offset(0, up, 0)).name === block.name;
  let [foot, tip] = [0, 0];
  while (isStalk(foot - 1)) foot--;
  while (isStalk(tip + 1)) tip++;
  const above = position.offset(0, tip + 1, 0);
  if (tip - foot + 1 >= STALKS[block.name].tallest || block.properties.stage || !level.block(above).isAir)
    return false;
  const shoot = blockState(block.name.replace("_sapling", ""));
  level.setBlock(position.offset(0, tip, 0), shoot);
  level.setBlock(above, shoot);
  if (!isSupported(level, above, shoot)) level.breakBlock(above);
  return true;
}

export const stalks: Mechanic = (level) => {
  function grow(position: Vec3, block: BlockState): void {
    const { chance, needsLight } = STALKS[block.name];
    const above = position.plus(STEP.up);
    if (block.properties.stage || !level.block(above).isAir || !level.random.chance(chance)) return;
    if (!needsLight || brightness(level, above) >= GROWING_LIGHT) lengthen(level, position, block);
  }

  return { randomTicks: Object.fromEntries(Object.keys(STALKS).map((name) => [name, grow])) };
};
