import { type BiomeName, chooseBiome } from "./biomes.ts";
import type { Climate } from "./climate.ts";

/** The heights and biomes of one chunk, by `spotIndex`, before caves and plants. */
export interface Relief {
  /** The y of the top block of ground. */
  heights: Int16Array;
  biomes: BiomeName[];
}

const KEPT = 512;

export function spotIndex(x: number, z: number): number {
  return ((z & 15) << 4) | (x & 15);
}

function blend(a: Climate, b: Climate, share: number): Climate {
  return {
    temperature: a.temperature + (b.temperature - a.temperature) * share,
    humidity: a.humidity + (b.humidity - a.humidity) * share,
    inland: a.inland + (b.inland - a.inland) * share,
    erosion: a.erosion + (b.erosion - a.erosion) * share,
    weirdness: a.weirdness + (b.weirdness - a.weirdness) * share,
    height: a.height + (b.height - a.height) * share,
  };
}

/**
 * Gives the height and biome of any place. It caches recent chunks, since their eight neighbours ask for them
 * too.
 */
export class Land {
  readonly #climateAt: (x: number, z: number) => Climate;
  readonly #recent = new Map<number, Relief>();
  #latest: { chunkX: number; chunkZ: number; relief: Relief } | null = null;

  constructor(climateAt: (x: number, z: number) => Climate) {
    this.#climateAt = climateAt;
  }

  relief(chunkX: number, chunkZ: number): Relief {
    const latest = this.#latest;
    if (latest !== null && latest.chunkX === chunkX && latest.chunkZ === chunkZ) return latest.relief;
    const key = chunkX * 2 ** 24 + chunkZ;
    let relief = this.#recent.get(key);
    if (!relief) {
      if (this.#recent.size >= KEPT) this.#recent.clear();
      relief = this.#survey(chunkX * 16, chunkZ * 16);
      this.#recent.set(key, relief);
    }
    this.#latest = { chunkX, chunkZ, relief };
    return relief;
  }

  height(x: number, z: number): number {
    return this.relief(x >> 4, z >> 4).heights[spotIndex(x, z)];
  }

  /** Samples the climate every four blocks, and blends in between. */
  #survey(west: number, north: number): Relief {
    const samples: Climate[] = [];
    for (let z = 0; z <= 16; z += 4) {
      for (let x = 0; x <= 16; x += 4) samples.push(this.#climateAt(west + x, north + z));
    }
    const relief: Relief = { heights: new Int16Array(256), biomes: [] };
    for (let z = 0; z < 16; z++) {
      const first = (z >> 2) * 5;
      const row = samples
        .slice(first, first + 5)
        .map((near, i) => blend(near, samples[first + 5 + i], (z & 3) / 4));
      for (let x = 0; x < 16; x++) {
        const climate = blend(row[x >> 2], row[(x >> 2) + 1], (x & 3) / 4);
        relief.heights[spotIndex(x, z)] = Math.floor(climate.height);
        relief.biomes.push(chooseBiome(climate));
      }
    }
    return relief;
  }
}

/** A chunk that is being made. */
export interface Draft extends Relief {
  chunkX: number;
  chunkZ: number;
  /** By `blockIndex`. */
  blocks: Uint16Array;
  /** The greatest of `heights`. */
  summit: number;
}
