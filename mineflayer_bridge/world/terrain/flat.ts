import { HEIGHT, MIN_Y, type Terrain } from "./column.ts";
import { biomeId, stateId } from "./states.ts";

const LAYERS = ["bedrock", "dirt", "dirt", "grass_block"].map((name) => stateId(name));
const PLAINS = biomeId("plains");

/** Vanilla's default superflat world. */
export const flatTerrain: Terrain = {
  generate() {
    const blocks = new Uint16Array(256 * HEIGHT);
    for (const [level, state] of LAYERS.entries()) blocks.fill(state, level * 256, (level + 1) * 256);
    return { blocks, biomes: new Uint8Array(16).fill(PLAINS) };
  },
  biomeAt: () => PLAINS,
  spawnPoint: () => [0, MIN_Y + LAYERS.length, 0],
};
