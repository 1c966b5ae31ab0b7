/** Fences, panes and bars reach out to their neighbours, which changes what can walk between them. */
import type { Vec3 } from "vec3";
import { HEADINGS, type Heading, opposite, STEP, turned } from "../../blocks/geometry.ts";
import type { BlockState } from "../../blocks/state.ts";
import type { Mechanic } from "../../mechanic.ts";
import { blocksLike, isSturdy } from "./support.ts";

const FENCES = blocksLike("#fences");
const PANES = blocksLike("*_pane iron_bars");
const GATES = blocksLike("#fence_gates");

function joins(family: Set<string>, neighbour: BlockState, side: Heading): boolean {
  if (family === FENCES && GATES.has(neighbour.name)) {
    return [1, 3].some((turns) => turned(side, turns) === neighbour.properties.facing);
  }
  return family.has(neighbour.name) || isSturdy(neighbour, opposite(side));
}

export const joints: Mechanic = (level) => {
  function join(position: Vec3, block: BlockState): void {
    const family = FENCES.has(block.name) ? FENCES : PANES;
    if (!family.has(block.name)) return;
    const sides = HEADINGS.map((side) => [side, joins(family, level.block(position.plus(STEP[side])), side)]);
    level.setBlock(position, block.with(Object.fromEntries(sides)), false);
  }

  return {
    blockChanged(position, before, after) {
      if (before.name !== after.name) join(position, after);
    },
    neighbourChanged: join,
  };
};
