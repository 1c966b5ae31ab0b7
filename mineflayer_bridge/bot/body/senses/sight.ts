/** What a body can reach from where it stands. */
import type { Grid, Point } from "./grid.ts";
import { DOOR, FLAME, LAVA, OPEN, THIN } from "./states.ts";

const EYE_HEIGHT = 1.62;
/** To a block's centre from a cell's. Vanilla allows 4.5 to the nearest face. */
const REACH = 4.3;
const AXES = ["x", "y", "z"] as const;

/** Whether a body with its feet in `cell` has `target` within reach and in view. */
export function canTouch(grid: Grid, cell: Point, target: Point): boolean {
  const across = Math.abs(target.x - cell.x) + Math.abs(target.z - cell.z);
  const up = target.y - cell.y;
  if (across === 0 ? up >= -1 && up <= 2 : across === 1 && (up === 0 || up === 1)) return true;
  if ((target.x - cell.x) ** 2 + (up + 0.5 - EYE_HEIGHT) ** 2 + (target.z - cell.z) ** 2 > REACH ** 2)
    return false;
  const eye = { x: cell.x + 0.5, y: cell.y + EYE_HEIGHT, z: cell.z + 0.5 };
  return AXES.some((axis) => {
    const face = { x: target.x + 0.5, y: target.y + 0.5, z: target.z + 0.5 };
    face[axis] += 0.49 * Math.sign(Math.floor(eye[axis]) - target[axis]);
    return inView(grid, eye, face);
  });
}

/** Whether the line from `eye` comes to the cell of `point` through nothing solid, but for blocks with the flags `past`. */
export function inView(grid: Grid, eye: Point, point: Point, past = 0): boolean {
  const cell = { x: Math.floor(eye.x), y: Math.floor(eye.y), z: Math.floor(eye.z) };
  const crossing = (axis: keyof Point) => {
    if (cell[axis] === Math.floor(point[axis])) return Infinity;
    const boundary = cell[axis] + (point[axis] > eye[axis] ? 1 : 0);
    return (boundary - eye[axis]) / (point[axis] - eye[axis]);
  };
  for (let first = true; ; first = false) {
    const [x, y, z] = [crossing("x"), crossing("y"), crossing("z")];
    if (Math.min(x, y, z) === Infinity) return true;
    if (!first && (!grid.is(OPEN | THIN | LAVA | FLAME | past, cell) || grid.is(DOOR, cell))) return false;
    const axis = x <= y && x <= z ? "x" : y <= z ? "y" : "z";
    cell[axis] += Math.sign(point[axis] - eye[axis]);
  }
}
