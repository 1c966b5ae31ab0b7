import { Vec3 } from "vec3";
import type { Level } from "../level.ts";
import { type Box, grown, moved, overlap } from "./geometry.ts";
import type { BlockState } from "./state.ts";

const TOLERANCE = 1e-7;

/** Whether any block whose cell the box reaches into passes the test. */
export function touches(
  level: Level,
  box: Box,
  test: (block: BlockState, x: number, y: number, z: number) => boolean,
): boolean {
  for (let x = Math.floor(box[0]); x < box[3]; x++) {
    for (let z = Math.floor(box[2]); z < box[5]; z++) {
      for (let y = Math.floor(box[1]); y < box[4]; y++) {
        if (test(level.blockAt(x, y, z), x, y, z)) return true;
      }
    }
  }
  return false;
}

const SCAFFOLDING_TOP: Box = [0, 0.875, 0, 1, 1, 1];
const SCAFFOLDING_BOTTOM: Box = [0, 0, 0, 1, 0.125, 1];

/** A block's collision boxes for something whose lowest point is at `height` over the block's own. */
export function shapesFrom(block: BlockState, height: number): readonly Box[] {
  if (block.name !== "scaffolding") return block.shapes;
  const floors = block.properties.bottom ? [SCAFFOLDING_TOP, SCAFFOLDING_BOTTOM] : [SCAFFOLDING_TOP];
  return floors.filter((floor) => height >= floor[4] - 1e-5);
}

/** The collision boxes of blocks that overlap a box, for something that moves in it from the height `feet`. */
export function obstacles(level: Level, box: Box, feet = box[1]): Box[] {
  const found: Box[] = [];
  // Fences and walls reach half a block into the cell above them.
  touches(level, [box[0], box[1] - 0.5, box[2], box[3], box[4], box[5]], (block, x, y, z) => {
    if (block.isAir) return false;
    for (const shape of shapesFrom(block, feet - y)) {
      const placed = moved(shape, x, y, z);
      if (overlap(placed, box)) found.push(placed);
    }
    return false;
  });
  return found;
}

/** How far a box gets of a wanted motion. One that is stopped sideways may climb up to `stepHeight`. */
export function slide(level: Level, box: Box, motion: Vec3, stepHeight = 0): Vec3 {
  const { x, y, z } = motion;
  const swept: Box = [
    box[0] + Math.min(x, 0),
    box[1] + Math.min(y, 0),
    box[2] + Math.min(z, 0),
    box[3] + Math.max(x, 0),
    box[4] + Math.max(y, stepHeight),
    box[5] + Math.max(z, 0),
  ];
  const near = obstacles(level, swept, box[1]);
  const flat = slideAmong(near, box, x, y, z);
  if (stepHeight === 0 || (flat.x === x && flat.z === z)) return flat;
  const headroom = clip(near, moved(box, x, 0, z), 1, stepHeight);
  let best = flat;
  for (const rise of [stepHeight, headroom]) {
    const step = slideAmong(near, box, x, rise, z);
    if (step.x ** 2 + step.z ** 2 <= best.x ** 2 + best.z ** 2) continue;
    step.y += clip(near, moved(box, step.x, step.y, step.z), 1, y - step.y);
    best = step;
  }
  return best;
}

export function isClear(level: Level, box: Box): boolean {
  return obstacles(level, grown(box, -TOLERANCE)).length === 0;
}

/** Vanilla's order: up or down first, then the longer of the two horizontal parts. */
function slideAmong(near: Box[], start: Box, x: number, y: number, z: number): Vec3 {
  const done = [0, 0, 0];
  const wanted = [x, y, z];
  const box: Box = [...start];
  for (const axis of Math.abs(x) < Math.abs(z) ? [1, 2, 0] : [1, 0, 2]) {
    done[axis] = clip(near, box, axis, wanted[axis]);
    box[axis] += done[axis];
    box[axis + 3] += done[axis];
  }
  return new Vec3(done[0], done[1], done[2]);
}

function clip(near: Box[], box: Box, axis: number, wanted: number): number {
  const u = (axis + 1) % 3;
  const v = (axis + 2) % 3;
  let distance = wanted;
  for (const other of near) {
    if (box[u] + TOLERANCE >= other[u + 3] || box[u + 3] - TOLERANCE <= other[u]) continue;
    if (box[v] + TOLERANCE >= other[v + 3] || box[v + 3] - TOLERANCE <= other[v]) continue;
    const ahead = other[axis] - box[axis + 3];
    const behind = other[axis + 3] - box[axis];
    if (distance > 0 && ahead >= -TOLERANCE) distance = Math.min(distance, Math.max(ahead, 0));
    else if (distance < 0 && behind <= TOLERANCE) distance = Math.max(distance, Math.min(behind, 0));
  }
  return distance;
}
