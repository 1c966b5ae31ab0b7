/** The Overworld's ores, and pockets of other rock. */
import { ORES, type OreFeature } from "../../gamedata/ores.ts";
import { depthOf, drawVein, shapeOf } from "./beads.ts";
import type { Caves } from "./caves.ts";
import { about, between, rollAt, rolls, seedAt, seedFor } from "./chance.ts";
import { blockIndex, MIN_Y } from "./column.ts";
import { type Draft, type Land, spotIndex } from "./relief.ts";
import { AIR, stateId } from "./states.ts";

function pocket(rock: string, tries: number, size: number, minY: number, maxY: number): OreFeature {
  return { ore: rock, deepslateOre: rock, tries, size, minY, maxY, spread: "uniform", discardOnAir: 0 };
}

const POCKETS = [
  pocket("dirt", 7, 33, 0, 160),
  pocket("gravel", 14, 33, -64, 319),
  ...["granite", "diorite", "andesite"].flatMap((rock) => [
    pocket(rock, 1 / 6, 64, 64, 128),
    pocket(rock, 2, 64, 0, 60),
  ]),
  pocket("tuff", 2, 64, -64, 0),
];

const HOSTS = {
  ore: ["stone", "granite", "diorite", "andesite"],
  deepslateOre: ["deepslate", "tuff"],
} as const;
const FACES = [
  [0, 1, 0],
  [0, -1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** What a feature turns each state into, by state id. Zero leaves the block alone. */
function replacements(feature: OreFeature): Uint16Array {
  const table = new Uint16Array(2 ** 15);
  for (const form of ["ore", "deepslateOre"] as const) {
    for (const host of HOSTS[form]) if (host !== feature[form]) table[stateId(host)] = stateId(feature[form]);
  }
  return table;
}

/** All with the same fields in the same order, which V8 reads faster. */
const FEATURES = [...POCKETS, ...ORES].map((feature) => {
  const { tries, minY, maxY, spread, discardOnAir, biomes } = feature;
  const becomes = replacements(feature);
  return { tries, minY, maxY, spread, discardOnAir, biomes, becomes, ...shapeOf(feature.size) };
});

export function createVeins(worldSeed: number, land: Land, caves: Caves): (draft: Draft) => void {
  const seed = seedFor(worldSeed, "veins");

  function touchesAir({ blocks, chunkX, chunkZ }: Draft, x: number, y: number, z: number): boolean {
    return FACES.some((face) => {
      const [nearX, nearY, nearZ] = [x + face[0], y + face[1], z + face[2]];
      if (nearX >> 4 === chunkX && nearZ >> 4 === chunkZ)
        return blocks[blockIndex(nearX, nearY, nearZ)] === AIR;
      return nearY > land.height(nearX, nearZ) || caves.isHollow(nearX, nearY, nearZ);
    });
  }

  /** Draws the veins that start in one chunk, as far as they lie in the chunk being generated. */
  function drawVeins(draft: Draft, which: number, chunkX: number, chunkZ: number): void {
    const feature = FEATURES[which];
    const roll = rolls(seedAt(seed, chunkX, chunkZ, which));
    const { discardOnAir } = feature;
    const isLeftOut =
      discardOnAir > 0
        ? (x: number, y: number, z: number) =>
            rollAt(seed, x, y, z) < discardOnAir && touchesAir(draft, x, y, z)
        : undefined;
    const span = 8 + feature.reach;
    for (let left = about(roll, feature.tries); left > 0; left--) {
      const x = chunkX * 16 + between(roll, 0, 15);
      const z = chunkZ * 16 + between(roll, 0, 15);
      const y = depthOf(feature, roll);
      if (y - feature.reach - 2 > draft.summit || y + feature.reach < MIN_Y) continue;
      if (Math.abs(x - draft.chunkX * 16 - 8) > span || Math.abs(z - draft.chunkZ * 16 - 8) > span) continue;
      if (feature.biomes?.includes(land.relief(chunkX, chunkZ).biomes[spotIndex(x, z)]) === false) continue;
      drawVein(draft, feature, x, y, z, rolls(seedAt(seed + which, x, y, z)), isLeftOut);
    }
  }

  return (draft) => {
    for (const [which, { minY, reach }] of FEATURES.entries()) {
      if (minY - reach - 2 > draft.summit) continue;
      for (let near = 0; near < 9; near++) {
        drawVeins(draft, which, draft.chunkX + (near % 3) - 1, draft.chunkZ + Math.floor(near / 3) - 1);
      }
    }
  };
}
