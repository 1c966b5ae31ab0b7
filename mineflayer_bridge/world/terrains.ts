/** Gives each dimension its terrain: generated, or read from a Java save as far as that reaches. */
import type { WorldSettings } from "../wire/world.ts";
import { byDimension, DIMENSIONS, type DimensionId } from "./dimension.ts";
import { JavaSave, type JavaSaveState } from "./terrain/anvil/index.ts";
import type { Terrain } from "./terrain/column.ts";
import { createEnd } from "./terrain/end/index.ts";
import { createTerrain } from "./terrain/index.ts";
import { createNether } from "./terrain/nether/index.ts";
import { recentTerrain } from "./terrain/recent.ts";
import { Structures } from "./terrain/structures/index.ts";

/** `before` is what a resumed world remembers of its Java save. */
export function createTerrains(
  { terrain, seed, generator, save }: WorldSettings,
  before: (id: DimensionId) => JavaSaveState | undefined,
): Record<DimensionId, Terrain> {
  const generated = {
    overworld: recentTerrain(`${terrain} ${seed} ${generator}`, () =>
      createTerrain(terrain, seed, generator),
    ),
    the_nether: recentTerrain(`the_nether ${seed}`, () =>
      new Structures(seed, "the_nether", createNether(seed)).terrain(),
    ),
    the_end: recentTerrain(`the_end ${seed}`, () => createEnd(seed)),
  };
  if (save === null) return generated;
  return byDimension((id) => new JavaSave(save, generated[id], before(id), DIMENSIONS[id]));
}
