import { type Climate, COAST, MARSH_EROSION } from "./climate.ts";
import { SEA_LEVEL } from "./column.ts";
import type { TreeKind } from "./trees.ts";

export type Soil = "grass" | "sand" | "red_sand" | "gravel" | "stone" | "snow";

export interface Biome {
  soil: Soil;
  frozen?: true;
  /** Trees in an average chunk. */
  trees?: Partial<Record<TreeKind, number>>;
  /** Patches in an average chunk. plants.ts says what a patch of each holds. */
  plants?: Record<string, number>;
}

const WILD = {
  dandelion: 0.03,
  poppy: 0.05,
  brown_mushroom: 0.004,
  red_mushroom: 0.002,
  pumpkin: 0.0033,
  sugar_cane: 0.17,
};
const PLAINS = {
  ...WILD,
  grass: 6,
  tall_grass: 0.3,
  dandelion: 0.15,
  azure_bluet: 0.06,
  oxeye_daisy: 0.06,
  cornflower: 0.06,
  red_tulip: 0.01,
  orange_tulip: 0.01,
  white_tulip: 0.01,
  pink_tulip: 0.01,
};
const WOODS = { ...WILD, grass: 2, lilac: 0.02, rose_bush: 0.02, peony: 0.02, lily_of_the_valley: 0.02 };
const GARDEN = {
  ...WOODS,
  poppy: 0.2,
  allium: 0.2,
  azure_bluet: 0.2,
  red_tulip: 0.2,
  orange_tulip: 0.2,
  white_tulip: 0.2,
  pink_tulip: 0.2,
  oxeye_daisy: 0.2,
  cornflower: 0.2,
  lily_of_the_valley: 0.1,
  lilac: 0.1,
  rose_bush: 0.1,
  peony: 0.1,
};
const TAIGA = { ...WILD, grass: 1, fern: 3, large_fern: 0.2, brown_mushroom: 0.1, sweet_berry_bush: 0.03 };
const JUNGLE = { ...WILD, grass: 12, fern: 4, melon: 0.17, bamboo: 0.05 };
const SEA = { seagrass: 5, kelp: 0.6, sugar_cane: 0.17 };

export const BIOMES = {
  plains: { soil: "grass", trees: { oak: 0.05 }, plants: PLAINS },
  sunflower_plains: { soil: "grass", trees: { oak: 0.05 }, plants: { ...PLAINS, sunflower: 0.33 } },
  forest: { soil: "grass", trees: { oak: 6.5, birch: 1.6 }, plants: WOODS },
  flower_forest: { soil: "grass", trees: { oak: 4, birch: 1 }, plants: GARDEN },
  birch_forest: { soil: "grass", trees: { birch: 8 }, plants: WOODS },
  dark_forest: {
    soil: "grass",
    trees: { dark_oak: 7, oak: 2, birch: 0.7, red_mushroom: 0.5, brown_mushroom: 0.3 },
    plants: WOODS,
  },
  taiga: { soil: "grass", trees: { spruce: 8 }, plants: TAIGA },
  snowy_taiga: {
    soil: "grass",
    frozen: true,
    trees: { spruce: 8 },
    plants: { ...TAIGA, sweet_berry_bush: 0.003 },
  },
  snowy_plains: { soil: "grass", frozen: true, trees: { spruce: 0.1 }, plants: { ...WILD, grass: 0.5 } },
  desert: { soil: "sand", plants: { cactus: 0.17, dead_bush: 2, sugar_cane: 1 } },
  badlands: { soil: "red_sand", plants: { cactus: 0.08, dead_bush: 6, sugar_cane: 0.2 } },
  savanna: {
    soil: "grass",
    trees: { acacia: 0.9, oak: 0.2 },
    plants: { ...WILD, grass: 14, tall_grass: 0.2 },
  },
  jungle: { soil: "grass", trees: { giant_jungle: 1.5, jungle: 6, jungle_bush: 8, oak: 1 }, plants: JUNGLE },
  bamboo_jungle: {
    soil: "grass",
    trees: { giant_jungle: 0.7, jungle_bush: 3 },
    plants: { ...JUNGLE, bamboo: 6 },
  },
  swamp: {
    soil: "grass",
    trees: { swamp_oak: 2 },
    plants: {
      ...WILD,
      grass: 3,
      blue_orchid: 0.06,
      lily_pad: 4,
      seagrass: 4,
      brown_mushroom: 0.2,
      red_mushroom: 0.05,
      sugar_cane: 0.33,
    },
  },
  meadow: {
    soil: "grass",
    trees: { birch: 0.01 },
    plants: { ...PLAINS, allium: 0.2, cornflower: 0.3, tall_grass: 1 },
  },
  cherry_grove: { soil: "grass", trees: { cherry: 3 }, plants: { grass: 4, pink_petals: 3 } },
  windswept_hills: { soil: "grass", trees: { spruce: 0.07, oak: 0.03 }, plants: { ...WILD, grass: 1 } },
  grove: { soil: "snow", frozen: true, trees: { spruce: 6 } },
  snowy_slopes: { soil: "snow", frozen: true },
  stony_peaks: { soil: "stone" },
  beach: { soil: "sand", plants: { sugar_cane: 0.17 } },
  snowy_beach: { soil: "sand", frozen: true },
  stony_shore: { soil: "stone" },
  river: { soil: "grass", plants: { seagrass: 4, sugar_cane: 0.17 } },
  frozen_river: { soil: "grass", frozen: true, plants: { sugar_cane: 0.17 } },
  ocean: { soil: "gravel", plants: SEA },
  deep_ocean: { soil: "gravel", plants: SEA },
  frozen_ocean: { soil: "gravel", frozen: true },
} as const satisfies Record<string, Biome>;

export type BiomeName = keyof typeof BIOMES;

const WARMTH_STEPS = [-0.45, -0.18, 0.2, 0.5];
const DAMPNESS_STEPS = [-0.35, -0.1, 0.1, 0.33];

/** Rows run from cold to hot, columns from dry to wet. */
const LOWLANDS: BiomeName[][] = [
  ["snowy_plains", "snowy_plains", "snowy_plains", "snowy_taiga", "snowy_taiga"],
  ["plains", "plains", "forest", "taiga", "taiga"],
  ["flower_forest", "plains", "forest", "birch_forest", "dark_forest"],
  ["savanna", "savanna", "forest", "jungle", "jungle"],
  ["desert", "desert", "desert", "desert", "desert"],
];

function stepOf(steps: number[], value: number): number {
  let step = 0;
  while (step < steps.length && value >= steps[step]) step++;
  return step;
}

function waterside({ inland, height, weirdness, erosion }: Climate, frozen: boolean): BiomeName | undefined {
  if (inland < COAST + 0.03 && height < SEA_LEVEL - 2) {
    if (frozen) return "frozen_ocean";
    return height < 42 ? "deep_ocean" : "ocean";
  }
  if (Math.abs(weirdness) < 0.06 && height < SEA_LEVEL - 0.5) return frozen ? "frozen_river" : "river";
  if (inland >= COAST + 0.035) return undefined;
  if (erosion < -0.3) return "stony_shore";
  return frozen ? "snowy_beach" : "beach";
}

function highland({ height, humidity, weirdness }: Climate, warmth: number): BiomeName {
  if (height > 135) return warmth > 2 ? "stony_peaks" : "snowy_slopes";
  if (warmth < 2) return humidity > -0.1 ? "grove" : "snowy_slopes";
  if (humidity > 0.1) return "windswept_hills";
  return humidity < -0.25 && weirdness > 0 ? "cherry_grove" : "meadow";
}

export function chooseBiome(climate: Climate): BiomeName {
  const warmth = stepOf(WARMTH_STEPS, climate.temperature);
  const wet = waterside(climate, warmth === 0);
  if (wet) return wet;
  if (warmth === 4 && climate.erosion < -0.25) return "badlands";
  if (climate.height > 105) return highland(climate, warmth);
  if (climate.erosion > MARSH_EROSION && warmth > 0 && warmth < 4) return "swamp";
  const dampness = stepOf(DAMPNESS_STEPS, climate.humidity);
  const biome = LOWLANDS[warmth][dampness];
  if (climate.weirdness < 0) return biome;
  if (biome === "jungle" && dampness === 4) return "bamboo_jungle";
  return biome === "flower_forest" ? "sunflower_plains" : biome;
}
