/** Saplings grow, in two stages, into the trees that the terrain has. */
import { Vec3 } from "vec3";
import { STEP } from "../../blocks/geometry.ts";
import { brightness } from "../../blocks/light.ts";
import { type BlockState, blockState, stateById } from "../../blocks/state.ts";
import type { Level } from "../../level.ts";
import type { Mechanic } from "../../mechanic.ts";
import { TREES, type TreeKind } from "../../terrain/trees.ts";
import { GROWING_LIGHT } from "./crops.ts";
import { blocksLike } from "./support.ts";

/** What one sapling becomes, and what four in a square become. */
export const SAPLINGS: Record<string, { alone?: TreeKind; square?: TreeKind }> = {
  oak_sapling: { alone: "oak" },
  birch_sapling: { alone: "birch" },
  spruce_sapling: { alone: "spruce" },
  acacia_sapling: { alone: "acacia" },
  cherry_sapling: { alone: "cherry" },
  jungle_sapling: { alone: "jungle", square: "giant_jungle" },
  dark_oak_sapling: { square: "dark_oak" },
};

const STAGE_CHANCE = 1 / 7;
const SQUARE = [new Vec3(0, 0, 0), new Vec3(1, 0, 0), new Vec3(0, 0, 1), new Vec3(1, 0, 1)];
const YIELDS_TO_WOOD = blocksLike("#replaceable #leaves #saplings #logs #flowers -lava");

function raise(level: Level, foot: Vec3, kind: TreeKind): void {
  const wood: [Vec3, BlockState][] = [];
  const foliage: typeof wood = [];
  const into = (parts: typeof wood) => (x: number, y: number, z: number, state: number) => {
    parts.push([foot.offset(x, y, z), stateById(state)]);
  };
  TREES[kind]({ wood: into(wood), foliage: into(foliage) }, level.random.next);
  if (!wood.every(([position]) => YIELDS_TO_WOOD.has(level.block(position).name))) return;
  for (const [position, log] of wood) level.setBlock(position, log, false);
  for (const [position, leaves] of foliage) {
    // Vines and cocoa come only on wild trees.
    if (leaves.isFullCube && level.block(position).isAir) level.setBlock(position, leaves, false);
  }
  level.setBlock(foot.plus(STEP.down), blockState("dirt"));
}

export function advanceSapling(level: Level, position: Vec3, block: BlockState): void {
  if (level.setBlock(position, block.with({ stage: 1 }), false)) return;
  const { alone, square } = SAPLINGS[block.name];
  const corner = SQUARE.map((part) => position.minus(part)).find((foot) =>
    SQUARE.every((part) => level.block(foot.plus(part)).name === block.name),
  );
  if (square && corner) raise(level, corner, square);
  else if (alone) raise(level, position, alone);
}

export const saplings: Mechanic = (level) => {
  function grow(position: Vec3, block: BlockState): void {
    if (level.random.chance(STAGE_CHANCE) && brightness(level, position.plus(STEP.up)) >= GROWING_LIGHT) {
      advanceSapling(level, position, block);
    }
  }

  return { randomTicks: Object.fromEntries(Object.keys(SAPLINGS).map((name) => [name, grow])) };
};
