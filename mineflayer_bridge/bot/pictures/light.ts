/**
 * Lights a picture from its own blocks. The light that a server sends may be stale, and in fair play it would give
 * away lava that the bot has not seen.
 */
import type { Point } from "../body/senses/grid.ts";
import { BOXES } from "./appearance.ts";
import type { Sky } from "./sky.ts";
import { columnOf, LAYER, LAYERS, SIDE, STRIDES, type Volume, xOf, yOf, zOf } from "./volume.ts";

const NEIGHBOURS = [1, -1, SIDE, -SIDE, LAYER, -LAYER];
/** Daylight reaches this far in under a roof. */
const SPILL_BLOCKS = 5;
const UNDER_LEAVES = 9;
/** The bot lights its surroundings this far, so that a cave can be seen. */
const LAMP_BLOCKS = 22;
/** Light falls off faster than in the game, which leaves a third of the cells to spread it over. */
const BRIGHTEST = 10;
const WARM = [1.25, 1.08, 0.82];
const LAMP = [1.4, 1.32, 1.18];
/** By face: west, east, bottom, top, north, south. */
export const FACE_SHADES = [0.72, 0.72, 0.56, 1, 0.86, 0.86];
/** By how many of the four cells at a corner are open. */
const OCCLUSION = [0, 0.56, 0.68, 0.82, 1];
const NOT_MEASURED = -0x8000;
const FACES_KEPT = 4096;

let levels: Uint8Array | undefined;
const roofs = new Int16Array(LAYER);
const canopies = new Int16Array(LAYER);
const faceKeys = new Int32Array(FACES_KEPT);
const nearSky = new Int8Array(9);
const nearGlow = new Int8Array(9);

export class Light {
  /** For each face kept: red, green and blue at its four corners. */
  readonly corners = new Float32Array(12 * FACES_KEPT);
  private readonly volume: Volume;
  private readonly sky: Sky;
  private readonly lamp: Point;
  /** Block light in the low four bits. Above them, sky light from 0 to 14, plus 1 once it is known. */
  private readonly levels: Uint8Array;

  constructor(volume: Volume, sky: Sky, centre: Point, lamp: Point) {
    levels ??= new Uint8Array(LAYER * LAYERS);
    this.levels = levels.fill(0);
    this.volume = volume;
    this.sky = sky;
    const { corner } = volume;
    this.lamp = {
      x: lamp.x - corner.west - 0.5,
      y: lamp.y - corner.bottom - 0.5,
      z: lamp.z - corner.north - 0.5,
    };
    roofs.fill(NOT_MEASURED);
    faceKeys.fill(-1);
    this.spreadBlockLight(centre);
  }

  /** Where in `corners` a cube's face is. The corners run along the next axis first, and then along the third. */
  ofFace(index: number, face: number): number {
    const key = 8 * index + face;
    const slot = Math.imul(key, 0x9e3779b1) >>> 20;
    if (faceKeys[slot] !== key) {
      faceKeys[slot] = key;
      this.lightFace(index, face, 12 * slot);
    }
    return 12 * slot;
  }

  /** Where in `corners` the even light inside a cell is. */
  ofCell(index: number): number {
    const key = 8 * index + 6;
    const slot = Math.imul(key, 0x9e3779b1) >>> 20;
    if (faceKeys[slot] !== key) {
      faceKeys[slot] = key;
      this.mix(this.skyAt(index), this.levels[index] & 15, this.lampAt(index), 1, 12 * slot);
    }
    return 12 * slot;
  }

  /** From 0 to 14. */
  skyAt(index: number): number {
    const known = this.levels[index] >> 4;
    if (known > 0) return known - 1;
    let level = this.sky.isOpen ? this.fromAbove(index) : 0;
    for (let side = 0; side < 4 && level < 12 && this.sky.isOpen; side++) {
      for (let steps = 1; steps <= SPILL_BLOCKS && 14 - 2 * steps > level; steps++) {
        const next = index + steps * NEIGHBOURS[side];
        if (this.volume.at(next).isOpaque) break;
        level = Math.max(level, this.fromAbove(next) - 2 * steps);
      }
    }
    this.levels[index] |= (level + 1) << 4;
    return level;
  }

  private fromAbove(index: number): number {
    const column = columnOf(index);
    if (roofs[column] === NOT_MEASURED) this.measure(column);
    const y = this.volume.corner.bottom + yOf(index);
    return y < roofs[column] ? 0 : y < canopies[column] ? UNDER_LEAVES : 14;
  }

  private measure(column: number): void {
    const { blocks, corner } = this.volume;
    const x = corner.west + xOf(column);
    const z = corner.north + zOf(column);
    let y = blocks.topAt(x, z);
    canopies[column] = NOT_MEASURED;
    for (; y >= blocks.minY; y--) {
      const { isLeaves, isOpaque, form, boxes } = blocks.at(x, y, z);
      if (isLeaves) canopies[column] = Math.max(canopies[column], y);
      else if (isOpaque || (form === BOXES && boxes[3] - boxes[0] + boxes[5] - boxes[2] === 2)) break;
    }
    roofs[column] = y;
  }

  private lampAt(index: number): number {
    const { lamp } = this;
    const x = xOf(index) - lamp.x;
    const y = yOf(index) - lamp.y;
    const z = zOf(index) - lamp.z;
    const nearness = Math.max(0, 1 - Math.sqrt(x * x + y * y + z * z) / LAMP_BLOCKS);
    return 0.85 * nearness * nearness;
  }

  private lightFace(index: number, face: number, at: number): void {
    const axis = face >> 1;
    const front = index + (face & 1 ? STRIDES[axis] : -STRIDES[axis]);
    const along = STRIDES[(axis + 1) % 3];
    const across = STRIDES[(axis + 2) % 3];
    for (let near = 0; near < 9; near++) {
      const cell = front + ((near % 3) - 1) * along + (((near / 3) | 0) - 1) * across;
      nearSky[near] = near !== 4 && this.volume.at(cell).isOpaque ? -1 : this.skyAt(cell);
      nearGlow[near] = this.levels[cell] & 15;
    }
    const lamp = this.lampAt(front);
    for (let corner = 0; corner < 4; corner++) {
      const first = corner & 1 ? 5 : 3;
      const second = corner & 2 ? 7 : 1;
      // Light does not pass between two blocks that share an edge.
      const cells = nearSky[first] < 0 && nearSky[second] < 0 ? 1 : 4;
      let open = 0;
      let sky = 0;
      let glow = 0;
      for (let each = 0; each < cells; each++) {
        const near = each === 0 ? 4 : each === 1 ? first : each === 2 ? second : first + second - 4;
        if (nearSky[near] < 0) continue;
        open++;
        sky += nearSky[near];
        glow += nearGlow[near];
      }
      this.mix(sky / open, glow / open, lamp, OCCLUSION[open] * FACE_SHADES[face], at + 3 * corner);
    }
  }

  private mix(sky: number, glow: number, lamp: number, shade: number, at: number): void {
    const { daylight, gloom } = this.sky;
    for (let channel = 0; channel < 3; channel++) {
      let light = gloom[channel] + (sky / 14) * (daylight[channel] - gloom[channel]);
      light += lamp * (1 - sky / 18) * Math.max(0, LAMP[channel] - light);
      light += (glow / BRIGHTEST) * Math.max(0, WARM[channel] - light);
      this.corners[at + channel] = shade * light;
    }
  }

  private spreadBlockLight({ x, y, z }: Point): void {
    const { volume, levels } = this;
    const waves: number[][] = Array.from({ length: BRIGHTEST + 1 }, () => []);
    volume.blocks.findLights(Math.floor(x), Math.floor(y), Math.floor(z), (cellX, cellY, cellZ) => {
      const index = volume.indexOf(cellX, cellY, cellZ);
      const block = volume.at(index);
      // Only the shore of a sea of lava has anything near it to light.
      let alike = 0;
      while (alike < 4 && volume.at(index + NEIGHBOURS[alike]) === block) alike++;
      if (alike === 4) return;
      levels[index] = Math.round((block.light * BRIGHTEST) / 15);
      waves[levels[index]].push(index);
    });
    for (let level = BRIGHTEST; level > 1; level--) {
      for (const index of waves[level]) {
        for (let side = 0; side < 6; side++) {
          const next = index + NEIGHBOURS[side];
          if (levels[next] >= level - 1 || volume.at(next).isOpaque) continue;
          levels[next] = level - 1;
          waves[level - 1].push(next);
        }
      }
    }
  }
}
