/** The three noises that shape caves. They are sampled at the corners of cells of 4 × 4 × 4 blocks, and blended inside. */
import { createNoise3D, type NoiseFunction3D } from "simplex-noise";
import { rolls, seedFor } from "./chance.ts";
import { HEIGHT, MIN_Y } from "./column.ts";

export const [TUNNELS, SHAFTS, CAVERNS] = [0, 1, 2];

const LEVELS = HEIGHT / 4 + 1;
/** Samples are kept for a square of this many corners each way, which wraps around. Neighbouring chunks share them. */
const KEPT = 32;

interface Pillar {
  owner: number;
  x: number;
  z: number;
  /** By noise and level. NaN until it is needed. */
  samples: Float64Array;
}

const pillars = new Array<Pillar | undefined>(KEPT * KEPT).fill(undefined);
let owners = 0;

export function stretched(seed: number, purpose: string, width: number, height: number): NoiseFunction3D {
  const roll = rolls(seedFor(seed, purpose));
  const noise = createNoise3D(roll);
  const shift = roll() * 256;
  return (x, y, z) => noise(x / width + shift, y / height + shift / 2, z / width - shift);
}

/** Has one current cell at a time. */
export class CaveNoise {
  readonly #id = ++owners;
  readonly #noises: NoiseFunction3D[];
  /** At the cell's four upright edges: x is bit 0, and z bit 1. */
  readonly #edges: Pillar[] = [];
  /** By noise, the eight corners: y is bit 2. */
  readonly #corners = new Float64Array(24);
  /** By noise, the bottom and the top of one column of the cell. */
  readonly #ends = new Float64Array(6);

  constructor(seed: number) {
    this.#noises = [
      stretched(seed, "tunnels", 72, 48),
      stretched(seed, "shafts", 64, 40),
      stretched(seed, "caverns", 84, 38),
    ];
  }

  /** Moves to the stack of cells that holds this place. */
  enterStack(x: number, z: number): void {
    for (let edge = 0; edge < 4; edge++)
      this.#edges[edge] = this.#pillarAt((x & ~3) + (edge & 1) * 4, (z & ~3) + (edge & 2) * 2);
  }

  /** Samples one noise for the stack's cell at this height, and returns whether it may lie between two values there. */
  enterCell(which: number, y: number, low = 0, high = 0): boolean {
    const level = (y - MIN_Y) >> 2;
    let isAbove = false;
    let isBelow = false;
    for (let corner = 0; corner < 8; corner++) {
      const { samples, x, z } = this.#edges[corner & 3];
      const index = which * LEVELS + level + (corner >> 2);
      if (Number.isNaN(samples[index])) samples[index] = this.#noises[which](x, (y & ~3) + (corner & 4), z);
      const sample = samples[index];
      this.#corners[which * 8 + corner] = sample;
      isAbove ||= sample > low;
      isBelow ||= sample < high;
    }
    return isAbove && isBelow;
  }

  /** Moves to one column of the cell, all of whose noises have been sampled. */
  enterColumn(x: number, z: number): void {
    const c = this.#corners;
    const u = (x & 3) / 4;
    const v = (z & 3) / 4;
    for (let end = 0, i = 0; end < 6; end++, i += 4)
      this.#ends[end] = (c[i] + (c[i + 1] - c[i]) * u) * (1 - v) + (c[i + 2] + (c[i + 3] - c[i + 2]) * u) * v;
  }

  /** A noise in the column. */
  at(which: number, y: number): number {
    const below = this.#ends[2 * which];
    return below + (this.#ends[2 * which + 1] - below) * ((y & 3) / 4);
  }

  #pillarAt(x: number, z: number): Pillar {
    const slot = ((x >> 2) & (KEPT - 1)) * KEPT + ((z >> 2) & (KEPT - 1));
    pillars[slot] ??= { owner: 0, x, z, samples: new Float64Array(3 * LEVELS) };
    const pillar = pillars[slot];
    if (pillar.owner !== this.#id || pillar.x !== x || pillar.z !== z) {
      pillar.owner = this.#id;
      pillar.x = x;
      pillar.z = z;
      pillar.samples.fill(Number.NaN);
    }
    return pillar;
  }
}
