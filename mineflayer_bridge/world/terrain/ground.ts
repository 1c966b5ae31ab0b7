/** Rock, soil and sea. */
import { BIOMES, type Soil } from "./biomes.ts";
import { rollAt, rolls, seedAt, seedFor } from "./chance.ts";
import { field } from "./climate.ts";
import { blockIndex, MIN_Y, SEA_LEVEL } from "./column.ts";
import type { Draft } from "./relief.ts";
import { stateId } from "./states.ts";

const STONE = stateId("stone");
const DEEPSLATE = stateId("deepslate");
const BEDROCK = stateId("bedrock");
const WATER = stateId("water");

/** From the top down. */
function layers(...strata: [block: string, thickness: number][]): number[] {
  return strata.flatMap(([block, thickness]) => Array<number>(thickness).fill(stateId(block)));
}

const SOILS: Record<Soil | "mud" | "clay", number[]> = {
  grass: layers(["grass_block", 1], ["dirt", 3]),
  sand: layers(["sand", 4], ["sandstone", 4]),
  red_sand: layers(["red_sand", 1], ["orange_terracotta", 2]),
  gravel: layers(["gravel", 2]),
  stone: [],
  snow: layers(["snow_block", 1], ["dirt", 2]),
  mud: layers(["dirt", 3]),
  clay: layers(["clay", 2], ["dirt", 1]),
};

/** The stripes of the badlands, from the bottom up. */
const TERRACOTTA = layers(
  ["terracotta", 4],
  ["orange_terracotta", 1],
  ["terracotta", 3],
  ["yellow_terracotta", 2],
  ["terracotta", 2],
  ["brown_terracotta", 2],
  ["terracotta", 3],
  ["red_terracotta", 2],
  ["light_gray_terracotta", 1],
  ["white_terracotta", 1],
);

/** Fills whole levels with `lower` up to `from`, then thins it out until there is none at `to`. */
function fade(blocks: Uint16Array, lower: number, from: number, to: number, seed: number): void {
  const roll = rolls(seed);
  blocks.fill(lower, 0, blockIndex(0, from + 1, 0));
  for (let y = from + 1; y < to; y++) {
    const share = (to - y) / (to - from);
    const start = blockIndex(0, y, 0);
    for (let index = start; index < start + 256; index++) if (roll() < share) blocks[index] = lower;
  }
}

/** Beds of sand, gravel and clay lie in patches under shallow water. */
function bedOf(soil: Soil, patch: number): keyof typeof SOILS {
  if (patch > 0.72) return "clay";
  if (soil !== "grass") return soil;
  if (patch < -0.45) return "gravel";
  return patch < 0.2 ? "sand" : "mud";
}

export function createGround(worldSeed: number): (draft: Draft) => void {
  const seed = seedFor(worldSeed, "ground");
  const patches = field(worldSeed, "patches", 16, 1);

  function cover({ blocks, heights, biomes, chunkX, chunkZ }: Draft, spot: number): void {
    const [x, z, height] = [chunkX * 16 + (spot & 15), chunkZ * 16 + (spot >> 4), heights[spot]];
    const { soil } = BIOMES[biomes[spot]];
    const submerged = height < SEA_LEVEL - 1;
    if (soil === "red_sand") {
      for (let y = SEA_LEVEL - 4; y <= height; y++)
        blocks[blockIndex(x, y, z)] = TERRACOTTA[y % TERRACOTTA.length];
      if (height > 76) return;
    }
    const shallow = submerged && (height > SEA_LEVEL - 10 || soil === "grass");
    const strata = SOILS[shallow ? bedOf(soil, patches(x, z)) : soil];
    const depth = strata.length > 3 && rollAt(seed, x, z) < 0.3 ? strata.length - 1 : strata.length;
    for (let down = 0; down < depth; down++) blocks[blockIndex(x, height - down, z)] = strata[down];
    for (let y = height + 1; y < SEA_LEVEL; y++) blocks[blockIndex(x, y, z)] = WATER;
  }

  return (draft) => {
    const { blocks, heights, chunkX, chunkZ } = draft;
    const lowest = Math.min(...heights);
    blocks.fill(STONE, 0, blockIndex(0, lowest + 1, 0));
    fade(blocks, DEEPSLATE, 0, 8, seedAt(seed, chunkX, chunkZ, 1));
    fade(blocks, BEDROCK, MIN_Y, MIN_Y + 5, seedAt(seed, chunkX, chunkZ, 2));
    for (let spot = 0; spot < 256; spot++) {
      for (let y = lowest + 1; y <= heights[spot]; y++) blocks[blockIndex(0, y, 0) + spot] = STONE;
      cover(draft, spot);
    }
  };
}
