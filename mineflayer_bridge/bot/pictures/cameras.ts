/** Where the camera stands for each view. */
import type { Point } from "../body/senses/grid.ts";
import { type Camera, forwardOf } from "./frame.ts";
import type { KnownBlocks } from "./knownBlocks.ts";

/** The lowest and the highest cell. */
export type Box = [Point, Point];

const DEGREE = Math.PI / 180;
const EYE_HEIGHT = 1.62;
const BEHIND_BLOCKS = 7;
/** With less room than this for the camera, the roof is taken off. */
const LEAST_ROOM = 4.5;
/** From straight behind, the bot would hide what it faces. */
const TURNS = [20, -20, 60, -60, 110, -110, 160, -160];
/** Blocks that lie no farther apart belong to one build. */
const BUILD_GAP = 3;

const spreadOf = (degrees: number) => Math.tan((degrees * DEGREE) / 2);

export function eyesAt({ x, y, z }: Point): Point {
  return { x, y: y + EYE_HEIGHT, z };
}

export function fromEyes(feet: Point, yaw: number, pitch: number): Camera {
  return { position: eyesAt(feet), yaw, pitch, spread: spreadOf(70), centre: eyesAt(feet) };
}

/** Looks at the bot from behind and above, from the nearest side that has room. */
export function fromBehind(blocks: KnownBlocks, feet: Point, yaw: number): Camera {
  const centre = eyesAt(feet);
  const choices = [-20, -40, -4].flatMap((pitch) =>
    TURNS.map((turn) => orbit(centre, yaw + turn * DEGREE, pitch * DEGREE, BEHIND_BLOCKS, 58)),
  );
  const rooms = choices.map((camera) => roomFor(blocks, camera));
  const room = Math.max(...rooms);
  const best = choices[rooms.indexOf(room)];
  if (room >= LEAST_ROOM) return orbit(centre, best.yaw, best.pitch, room, 58);
  const above = orbit({ ...centre, y: feet.y + 0.5 }, yaw + 25 * DEGREE, -48 * DEGREE, 10, 46);
  return cutOpen(above, Math.floor(feet.y + 0.2));
}

/** Looks down at a box from its clearest corner, or along `yaw`. Under ground, the roof over it is taken off. */
export function atBuild(blocks: KnownBlocks, [low, high]: Box, isCovered: boolean, yaw?: number): Camera {
  const centre = { x: (low.x + high.x + 1) / 2, y: (low.y + high.y + 1) / 2, z: (low.z + high.z + 1) / 2 };
  const radius = Math.max(3, Math.hypot(high.x + 1 - low.x, high.y + 1 - low.y, high.z + 1 - low.z) / 2);
  const yaws = yaw === undefined ? [35, 125, 215, 305].map((degrees) => degrees * DEGREE) : [yaw];
  const choices = yaws.map((each) => orbit(centre, each, (isCovered ? -50 : -27) * DEGREE, 2.8 * radius, 40));
  const cover = choices.map((camera) => blocksBefore(blocks, camera, radius));
  const camera = choices[cover.indexOf(Math.min(...cover))];
  if (isCovered) return cutOpen(camera, high.y);
  const [east, , south] = forwardOf(camera.yaw, 0);
  const isInTheWay = (x: number, y: number, z: number) =>
    y > low.y &&
    (x - centre.x) * east + (z - centre.z) * south < 0 &&
    (x < low.x || x > high.x || y > high.y || z < low.z || z > high.z);
  return { ...camera, omitsLeaves: isInTheWay };
}

/** The last of these cells with all that it is joined to: their box, and how many they are. */
export function latestBuild(cells: Point[]): { box: Box; count: number } | undefined {
  const last = cells.at(-1);
  if (!last) return undefined;
  let box: Box = [last, last];
  let left = cells;
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    left = left.filter((cell) => {
      if (!isNear(box, cell, BUILD_GAP)) return true;
      box = including(box, cell);
      return false;
    });
  }
  return { box, count: cells.length - left.length };
}

export function isNear([low, high]: Box, cell: Point, gap: number): boolean {
  return (["x", "y", "z"] as const).every(
    (axis) => cell[axis] >= low[axis] - gap && cell[axis] <= high[axis] + gap,
  );
}

export function including([low, high]: Box, { x, y, z }: Point): Box {
  return [
    { x: Math.min(low.x, x), y: Math.min(low.y, y), z: Math.min(low.z, z) },
    { x: Math.max(high.x, x), y: Math.max(high.y, y), z: Math.max(high.z, z) },
  ];
}

function orbit(centre: Point, yaw: number, pitch: number, distance: number, degrees: number): Camera {
  const [x, y, z] = forwardOf(yaw, pitch).map((part) => part * distance);
  const position = { x: centre.x - x, y: centre.y - y, z: centre.z - z };
  return { position, yaw, pitch, spread: spreadOf(degrees), centre };
}

function cutOpen(camera: Camera, level: number): Camera {
  return { ...camera, cutAbove: level };
}

/** Whether the line from a camera's centre back toward it is blocked, so far along and so far to the side. */
function isBlocked(blocks: KnownBlocks, { centre, yaw, pitch }: Camera, along: number, aside = 0, up = 0) {
  const [x, y, z] = forwardOf(yaw, pitch);
  return blocks.at(
    Math.floor(centre.x - along * x + aside * Math.cos(yaw)) | 0,
    Math.floor(centre.y - along * y + up) | 0,
    Math.floor(centre.z - along * z - aside * Math.sin(yaw)) | 0,
  ).isOpaque;
}

/** How far back a camera can go and still see the bot's head and legs, and past its own sides. */
function roomFor(blocks: KnownBlocks, camera: Camera): number {
  for (let along = 0.5; along <= BEHIND_BLOCKS + 0.5; along += 0.5) {
    const blocked = (aside: number, up: number) => isBlocked(blocks, camera, along, aside, up);
    const aside = 0.1 * along;
    if (blocked(0, 0) || blocked(0, -0.7) || blocked(aside, 0) || blocked(-aside, 0)) return along - 1;
  }
  return BEHIND_BLOCKS;
}

function blocksBefore(blocks: KnownBlocks, camera: Camera, radius: number): number {
  let count = 0;
  for (let along = radius; along < 2.8 * radius; along++)
    for (const aside of [-radius / 2, 0, radius / 2]) if (isBlocked(blocks, camera, along, aside)) count++;
  return count;
}
