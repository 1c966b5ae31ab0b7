/** Where the Nether is rock and where it is open, before anything is put in it. */
import type { NoiseFunction3D } from "simplex-noise";
import { stretched } from "../caveNoise.ts";

/** The y of the roof's top block is one less. */
export const ROOF = 128;
/** Open space up to this y is lava. */
export const LAVA_LEVEL = 31;

/** The noise is sampled every 4 blocks across and every 8 up, and blended in between. */
const LAYERS = ROOF / 8 + 1;
/** Added to the noise at each layer. Rock is where the sum is above zero. */
const BIAS = [
  2, 0.8, 0.45, 0.06, 0.03, 0.04, 0.01, -0.01, -0.02, -0.06, -0.11, -0.14, -0.14, -0.09, 0.35, 1.2, 2,
];
const KEPT = 8192;

export class Caverns {
  readonly #halls: NoiseFunction3D;
  readonly #ledges: NoiseFunction3D;
  readonly #posts = new Map<number, Float32Array>();

  constructor(seed: number) {
    this.#halls = stretched(seed, "nether halls", 110, 60);
    this.#ledges = stretched(seed, "nether ledges", 44, 13);
  }

  /** By y: 1 for rock. It can be asked of any place, and generates no chunk. */
  column(x: number, z: number, rock: Uint8Array = new Uint8Array(ROOF)): Uint8Array {
    const [west, north, u, v] = [x >> 2, z >> 2, (x & 3) / 4, (z & 3) / 4];
    const [a, b] = [this.#post(west, north), this.#post(west + 1, north)];
    const [c, d] = [this.#post(west, north + 1), this.#post(west + 1, north + 1)];
    let below = 0;
    for (let layer = 0; layer < LAYERS; layer++) {
      const above = (a[layer] * (1 - u) + b[layer] * u) * (1 - v) + (c[layer] * (1 - u) + d[layer] * u) * v;
      for (let up = 0; layer > 0 && up < 8; up++)
        rock[layer * 8 - 8 + up] = below + ((above - below) * up) / 8 > 0 ? 1 : 0;
      below = above;
    }
    return rock;
  }

  /** The samples above one corner of the grid. */
  #post(gridX: number, gridZ: number): Float32Array {
    const key = gridX * 2 ** 24 + gridZ;
    let samples = this.#posts.get(key);
    if (!samples) {
      if (this.#posts.size >= KEPT) this.#posts.clear();
      const [x, z] = [gridX * 4, gridZ * 4];
      samples = Float32Array.from(
        BIAS,
        (bias, layer) => bias + 0.58 * this.#halls(x, layer * 8, z) + 0.42 * this.#ledges(x, layer * 8, z),
      );
      this.#posts.set(key, samples);
    }
    return samples;
  }
}
