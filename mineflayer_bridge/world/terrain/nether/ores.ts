/** The Nether's ores and pockets, and the single blocks of lava that lie hidden in its rock. */
import { NETHER_ORES } from "../../../gamedata/netherOres.ts";
import { depthOf, drawVein, shapeOf } from "../beads.ts";
import { between, type Roll, seedFor } from "../chance.ts";
import { stateId } from "../states.ts";
import { BASALT, BLACKSTONE, LAVA, NETHERRACK } from "./ground.ts";
import { type Draft, forEachStart, type Layout, put, type Step } from "./layout.ts";

const FEATURES = NETHER_ORES.map((feature) => {
  const becomes = new Uint16Array(2 ** 15);
  becomes[NETHERRACK] = stateId(feature.ore);
  return { ...feature, ...shapeOf(feature.size), becomes };
});
type Feature = (typeof FEATURES)[number];

/** Vanilla's `spring_closed`. */
const HIDDEN_LAVA = { tries: 16, minY: 10, maxY: 117, spread: "uniform" } as const;

export function createOres(worldSeed: number, layout: Layout): Step {
  const isBuried = (x: number, y: number, z: number) =>
    [1, -1].every(
      (way) =>
        !layout.isOpen(x + way, y, z) && !layout.isOpen(x, y + way, z) && !layout.isOpen(x, y, z + way),
    );

  /** Each block may lie farther from the start than the one before. */
  function scatter(
    draft: Draft,
    { size, becomes }: Feature,
    x: number,
    y: number,
    z: number,
    roll: Roll,
  ): void {
    for (let placed = 0, count = between(roll, 0, size); placed < count; placed++) {
      const [atX, atY, atZ] = [x, y, z].map((start) => start + Math.round((roll() - roll()) * placed));
      if (!isBuried(atX, atY, atZ)) continue;
      for (const host of [NETHERRACK, BASALT, BLACKSTONE])
        put(draft, atX, atY, atZ, becomes[NETHERRACK], host);
    }
  }

  const plans = FEATURES.map((feature) => ({ ...feature, seed: seedFor(worldSeed, feature.id) }));
  const hiddenLava = { ...HIDDEN_LAVA, seed: seedFor(worldSeed, "hidden lava"), reach: 0 };

  return (draft) => {
    for (const plan of plans) {
      forEachStart(draft, plan, (x, z, roll) => {
        if (plan.biomes?.includes(layout.biomeAt(x, z)) === false) return;
        const y = depthOf(plan, roll);
        if (plan.scattered) scatter(draft, plan, x, y, z, roll);
        else drawVein(draft, plan, x, y, z, roll);
      });
    }
    forEachStart(draft, hiddenLava, (x, z, roll) => {
      const y = depthOf(HIDDEN_LAVA, roll);
      if (isBuried(x, y, z)) put(draft, x, y, z, LAVA, NETHERRACK);
    });
  };
}
