/** The ten obsidian pillars. A seed gives them the sizes and the order that it gives in vanilla. */
import { blockState } from "../../blocks/state.ts";
import { blockIndex } from "../column.ts";
import { JavaRandom } from "./javaRandom.ts";

export interface Pillar {
  /** The block in its middle. */
  x: number;
  z: number;
  radius: number;
  /** The y of the bedrock block on its top. Its crystal stands one higher. */
  height: number;
  caged: boolean;
}

/** On a ring of radius 42: from the east, by way of the south. */
const SPOTS = [
  [42, 0],
  [33, 24],
  [12, 39],
  [-13, 39],
  [-34, 24],
  [-42, -1],
  [-34, -25],
  [-13, -40],
  [12, -40],
  [33, -25],
];
const SIZES = [
  { radius: 2, height: 76, caged: false },
  { radius: 2, height: 79, caged: true },
  { radius: 2, height: 82, caged: true },
  { radius: 3, height: 85, caged: false },
  { radius: 3, height: 88, caged: false },
  { radius: 3, height: 91, caged: false },
  { radius: 4, height: 94, caged: false },
  { radius: 4, height: 97, caged: false },
  { radius: 4, height: 100, caged: false },
  { radius: 5, height: 103, caged: false },
];
/** Vanilla has this many orders, of the 10! that there could be. */
export const ORDERS = 2 ** 16;
const CAGE = { radius: 2, height: 3 };
const OBSIDIAN = blockState("obsidian").id;
const BEDROCK = blockState("bedrock").id;
const BARS = blockState("iron_bars");

/** `order` is below `ORDERS`. */
export function pillarsInOrder(order: number): Pillar[] {
  const sizes = new JavaRandom(order).shuffled(SIZES);
  return SPOTS.map(([x, z], index) => ({ x, z, ...sizes[index] }));
}

export function pillarsOf(seed: number): Pillar[] {
  const random = new JavaRandom(seed);
  // The order is the low end of the seed's first 64 bits, which is in the second draw.
  random.bits(32);
  return pillarsInOrder(random.bits(32) % ORDERS);
}

/** The bars at an offset from the pillar's bedrock, joined to those beside them. */
function barsAt(east: number, up: number, south: number): number | undefined {
  const isBars = (x: number, z: number) => {
    const out = Math.max(Math.abs(x), Math.abs(z));
    return out === CAGE.radius || (out < CAGE.radius && up === CAGE.height);
  };
  if (!isBars(east, south)) return undefined;
  return BARS.with({
    north: isBars(east, south - 1),
    south: isBars(east, south + 1),
    west: isBars(east - 1, south),
    east: isBars(east + 1, south),
  }).id;
}

/** Draws what a pillar has in the column at x, z. */
export function drawPillar(blocks: Uint16Array, pillar: Pillar, x: number, z: number): void {
  const [east, south] = [x - pillar.x, z - pillar.z];
  const { radius, height, caged } = pillar;
  if (Math.abs(east) > radius || Math.abs(south) > radius) return;
  if (east ** 2 + south ** 2 <= radius ** 2 + 1)
    for (let y = 0; y < height; y++) blocks[blockIndex(x, y, z)] = OBSIDIAN;
  if (east === 0 && south === 0) blocks[blockIndex(x, height, z)] = BEDROCK;
  for (let up = 0; caged && up <= CAGE.height; up++) {
    const bars = barsAt(east, up, south);
    if (bars) blocks[blockIndex(x, height + up, z)] = bars;
  }
}
