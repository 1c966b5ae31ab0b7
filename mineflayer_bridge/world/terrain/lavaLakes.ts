import { between, rollAt, rolls, seedAt, seedFor } from "./chance.ts";
import { blockIndex, SEA_LEVEL } from "./column.ts";
import { type Draft, spotIndex } from "./relief.ts";
import { AIR, stateId } from "./states.ts";

const [LAVA, WATER, STONE] = ["lava", "water", "stone"].map((name) => stateId(name));
const SURFACE_CHANCE = 1 / 200;
const BURIED_CHANCE = 1 / 20;
const NEIGHBOURS = [1, -1, 16, -16, -256];

/** Pools of lava in a bowl of stone, each within one chunk. */
export class LavaLakes {
  readonly #seed: number;

  constructor(worldSeed: number) {
    this.#seed = seedFor(worldSeed, "lava lakes");
  }

  mayBreakSurface(chunkX: number, chunkZ: number): boolean {
    return rollAt(this.#seed, chunkX, chunkZ) < SURFACE_CHANCE;
  }

  pour({ blocks, heights, chunkX, chunkZ }: Draft): void {
    if (rollAt(this.#seed, chunkX, chunkZ) >= SURFACE_CHANCE + BURIED_CHANCE) return;
    const roll = rolls(seedAt(this.#seed, chunkX, chunkZ, 1));
    const ground = heights[spotIndex(8, 8)];
    const open = this.mayBreakSurface(chunkX, chunkZ);
    if (open && Math.min(...heights) < SEA_LEVEL) return;
    const level = open ? ground - 1 : between(roll, 0, Math.min(...heights) - 10);
    const hollow = bowl(level, 3.5 + roll() * 3, 3.5 + roll() * 3);
    const pool = new Set(hollow.filter((index) => index < blockIndex(0, level + 1, 0)));
    const rim = [...pool]
      .flatMap((index) => NEIGHBOURS.map((step) => index + step))
      .filter((index) => !pool.has(index));
    if (rim.some((index) => blocks[index] === AIR)) return;
    if (hollow.some((index) => [...NEIGHBOURS, 256].some((step) => blocks[index + step] === WATER))) return;
    for (const index of rim) blocks[index] = STONE;
    for (const index of hollow) blocks[index] = pool.has(index) ? LAVA : AIR;
  }
}

function bowl(level: number, radiusX: number, radiusZ: number): number[] {
  const indices: number[] = [];
  for (let up = -2; up <= 3; up++) {
    for (let spot = 0; spot < 256; spot++) {
      const distance = (((spot & 15) - 7.5) / radiusX) ** 2 + (((spot >> 4) - 7.5) / radiusZ) ** 2;
      if (distance + ((up - 0.5) / 3) ** 2 < 1) indices.push(blockIndex(0, level + up, 0) + spot);
    }
  }
  return indices;
}
