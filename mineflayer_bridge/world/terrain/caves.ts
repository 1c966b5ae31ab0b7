/** Tunnels run where two noises are both near zero, and caverns open where a third is high. */
import { CAVERNS, CaveNoise, SHAFTS, TUNNELS } from "./caveNoise.ts";
import { field } from "./climate.ts";
import { blockIndex, MIN_Y, SEA_LEVEL } from "./column.ts";
import { type Draft, type Land, spotIndex } from "./relief.ts";
import { AIR, stateId } from "./states.ts";

const WATER = stateId("water");
const LAVA = stateId("lava");
const FLOOR = MIN_Y + 5;
const LAVA_BELOW = -54;
const TUNNEL_WIDTH = 0.115;
const CAVERN_ABOVE = 0.58;

/** Caves are flooded from `bottom` to `top` where the groundwater noise, times `sign`, is high. */
const AQUIFERS = [
  { sign: 1, bottom: 10, top: 30 },
  { sign: -1, bottom: -30, top: -14 },
];
const FLOODED_ABOVE = 0.55;
/** The noise changes by less than this from one block to the next, so the wall of rock has no gaps. */
const WALL = 0.06;

/** Scratch space, by `spotIndex`: the roof of each column, and its groundwater once that is needed. */
const roofs = new Int16Array(256);
const groundwater = new Float64Array(256);

export class Caves {
  readonly #land: Land;
  readonly #noise: CaveNoise;
  readonly #groundwater: (x: number, z: number) => number;

  constructor(seed: number, land: Land) {
    this.#land = land;
    this.#noise = new CaveNoise(seed);
    this.#groundwater = field(seed, "groundwater", 170, 1);
  }

  /** Whether a cave has replaced this block of ground with air. Agrees with `carve`, for any chunk. */
  isHollow(x: number, y: number, z: number): boolean {
    const noise = this.#noise;
    if (y < FLOOR || y > this.#roof(x, z)) return false;
    noise.enterStack(x, z);
    for (let which = 0; which < 3; which++) noise.enterCell(which, y);
    noise.enterColumn(x, z);
    return this.#opens(y, this.#land.height(x, z) - y) && filling(y, this.#groundwater(x, z)) === AIR;
  }

  carve(draft: Draft): void {
    groundwater.fill(Number.NaN);
    for (let stack = 0; stack < 16; stack++) {
      const west = draft.chunkX * 16 + (stack & 3) * 4;
      const north = draft.chunkZ * 16 + (stack & 12);
      let highest = FLOOR - 1;
      for (let column = 0; column < 16; column++) {
        const x = west + (column & 3);
        const z = north + (column >> 2);
        roofs[spotIndex(x, z)] = this.#roof(x, z);
        highest = Math.max(highest, roofs[spotIndex(x, z)]);
      }
      this.#noise.enterStack(west, north);
      for (let y = FLOOR & ~3; y <= highest; y += 4)
        if (this.#enterIfOpen(y)) this.#carveCell(draft, west, y, north);
    }
  }

  /** The highest y that a cave may reach: the surface, unless that would let a river or the sea in. */
  #roof(x: number, z: number): number {
    const land = this.#land;
    const height = land.height(x, z);
    const lowest = Math.min(
      height,
      land.height(x + 1, z),
      land.height(x - 1, z),
      land.height(x, z + 1),
      land.height(x, z - 1),
    );
    return lowest < SEA_LEVEL - 1 ? lowest - 5 : height;
  }

  /** Returns whether any cave can pass through the cell at this height, which is then the current one. */
  #enterIfOpen(y: number): boolean {
    const noise = this.#noise;
    const mayBeCavern = noise.enterCell(CAVERNS, y, CAVERN_ABOVE, 2);
    if (!noise.enterCell(TUNNELS, y, -TUNNEL_WIDTH, TUNNEL_WIDTH) && !mayBeCavern) return false;
    return noise.enterCell(SHAFTS, y, -TUNNEL_WIDTH, TUNNEL_WIDTH) || mayBeCavern;
  }

  #carveCell({ blocks, heights }: Draft, west: number, bottom: number, north: number): void {
    for (let column = 0; column < 16; column++) {
      const x = west + (column & 3);
      const z = north + (column >> 2);
      const spot = spotIndex(x, z);
      this.#noise.enterColumn(x, z);
      for (let y = Math.max(bottom, FLOOR); y < bottom + 4 && y <= roofs[spot]; y++) {
        if (!this.#opens(y, heights[spot] - y)) continue;
        if (Number.isNaN(groundwater[spot])) groundwater[spot] = this.#groundwater(x, z);
        const state = filling(y, groundwater[spot]);
        if (state !== undefined) blocks[blockIndex(x, y, z)] = state;
      }
    }
  }

  /** In the current column. */
  #opens(y: number, depth: number): boolean {
    const noise = this.#noise;
    const cavern = noise.at(CAVERNS, y);
    if (cavern > CAVERN_ABOVE) {
      const squeeze = Math.max(0, 28 - depth) * 0.016 + Math.max(0, FLOOR + 6 - y) * 0.04;
      if (cavern > CAVERN_ABOVE + squeeze) return true;
    }
    // Most tunnels pinch out below the surface. Those over a cavern go on, and are the entrances.
    const share = depth >= 14 ? 1 : Math.min(1, Math.max(depth / 14, cavern * 3 - 0.3));
    const width = TUNNEL_WIDTH * share;
    return noise.at(TUNNELS, y) ** 2 + noise.at(SHAFTS, y) ** 2 < width * width;
  }
}

/** What a cave holds, or undefined where rock must stay to keep groundwater in. */
function filling(y: number, groundwater: number): number | undefined {
  if (y < LAVA_BELOW) return LAVA;
  for (let index = 0; index < AQUIFERS.length; index++) {
    const { sign, bottom, top } = AQUIFERS[index];
    const wetness = sign * groundwater;
    if (y < bottom - 1 || y > top || wetness < FLOODED_ABOVE - WALL) continue;
    return y >= bottom && wetness > FLOODED_ABOVE ? WATER : undefined;
  }
  return AIR;
}
