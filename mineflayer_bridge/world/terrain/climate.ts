import { createNoise2D } from "simplex-noise";
import { rolls, seedFor } from "./chance.ts";

/** What decides a place's biome. All but the height run from about -1 to 1. */
export interface Climate {
  temperature: number;
  humidity: number;
  /** Sea below `COAST`. */
  inland: number;
  /** Low in the mountains, high on the flats. */
  erosion: number;
  /** Rivers run along its zero line, and its sign chooses between sister biomes. */
  weirdness: number;
  /** The y of the top block of ground, before rounding down. */
  height: number;
}

export const COAST = -0.2;
export const MARSH_EROSION = 0.5;
const RIVER_BED = 56.5;
const MARSH_LEVEL = 62.3;

type Curve = readonly (readonly [input: number, output: number])[];

const LEVEL_BY_INLAND: Curve = [
  [-0.6, 34],
  [-0.35, 47],
  [COAST, 61.5],
  [-0.12, 65],
  [0.2, 69],
  [1, 80],
];
const RELIEF_BY_INLAND: Curve = [
  [-0.4, 0.35],
  [COAST, 0.1],
  [0.15, 1],
];
const PEAKS_BY_INLAND: Curve = [
  [COAST, 0],
  [0.35, 1],
];
const HILLS_BY_EROSION: Curve = [
  [-0.5, 22],
  [-0.15, 12],
  [0.1, 6],
  [0.5, 3],
];
const PEAKS_BY_EROSION: Curve = [
  [-0.8, 125],
  [-0.5, 70],
  [-0.25, 12],
  [0, 0],
];
const PEAKS_BY_RIVER_DISTANCE: Curve = [
  [0.04, 0],
  [0.6, 1],
];
const BANK_BY_RIVER_DISTANCE: Curve = [
  [0.012, 0],
  [0.06, 0.55],
  [0.16, 1],
];
const MARSH_BY_EROSION: Curve = [
  [MARSH_EROSION - 0.12, 0],
  [MARSH_EROSION + 0.03, 1],
];

function along(curve: Curve, input: number): number {
  let previous = curve[0];
  if (input <= previous[0]) return previous[1];
  for (const point of curve) {
    if (input < point[0]) {
      return previous[1] + ((point[1] - previous[1]) * (input - previous[0])) / (point[0] - previous[0]);
    }
    previous = point;
  }
  return previous[1];
}

/** Smooth noise from -1 to 1 whose largest features are about `size` blocks across. */
export function field(seed: number, purpose: string, size: number, octaves: number) {
  const roll = rolls(seedFor(seed, purpose));
  const noise = createNoise2D(roll);
  // Simplex noise is zero at its origin, which would give every world the same middle. Each octave
  // is shifted by its own amount, or they would all agree there and make extreme climates common at spawn.
  const [shiftX, shiftZ] = [roll() * 256, roll() * 256];
  return (x: number, z: number): number => {
    let sum = 0;
    let total = 0;
    for (let octave = 0, weight = 1, scale = 1 / size; octave < octaves; octave++) {
      sum += weight * noise(x * scale + shiftX * (octave + 1), z * scale + shiftZ * (octave + 1));
      total += weight;
      weight *= 0.4;
      scale *= 2.3;
    }
    return sum / total;
  };
}

export function createClimate(seed: number): (x: number, z: number) => Climate {
  const temperature = field(seed, "temperature", 2400, 4);
  const humidity = field(seed, "humidity", 900, 4);
  const continents = field(seed, "continents", 2000, 4);
  const wear = field(seed, "erosion", 1300, 3);
  const rivers = field(seed, "weirdness", 750, 3);
  const hills = field(seed, "hills", 130, 3);
  const bumps = field(seed, "bumps", 19, 1);
  return (x, z) => {
    const inland = continents(x, z);
    const erosion = wear(x, z);
    const weirdness = rivers(x, z);
    const fromRiver = Math.abs(weirdness);
    const hill = hills(x, z);
    let height = along(LEVEL_BY_INLAND, inland);
    height += (hill + 0.25) * along(HILLS_BY_EROSION, erosion) * along(RELIEF_BY_INLAND, inland);
    const peaks = along(PEAKS_BY_EROSION, erosion) * along(PEAKS_BY_INLAND, inland);
    height += peaks * along(PEAKS_BY_RIVER_DISTANCE, fromRiver) * (1.15 - 0.4 * Math.abs(hill));
    if (height > MARSH_LEVEL) height += (MARSH_LEVEL + hill * 2 - height) * along(MARSH_BY_EROSION, erosion);
    if (height > RIVER_BED)
      height = RIVER_BED + (height - RIVER_BED) * along(BANK_BY_RIVER_DISTANCE, fromRiver);
    height += bumps(x, z) * 0.7;
    return { temperature: temperature(x, z), humidity: humidity(x, z), inland, erosion, weirdness, height };
  };
}
