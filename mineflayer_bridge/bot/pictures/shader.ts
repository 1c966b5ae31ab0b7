/** Gathers the colour of one ray, from near to far. Fractions pass in fields, which V8 does not allocate. */
import { type Appearance, BOXES, CUBE, SPRITE, UNSEEN } from "./appearance.ts";
import { BoxHit, type Camera } from "./frame.ts";
import { FACE_SHADES, type Light } from "./light.ts";
import type { Sky } from "./sky.ts";
import { MEAN, TEXELS } from "./textures.ts";
import { LAYERS, type Volume, xOf, yOf, zOf } from "./volume.ts";

export interface Scene {
  volume: Volume;
  light: Light;
  sky: Sky;
  /** How far from the camera's centre the haze hides everything. */
  range: number;
  isUnderground: boolean;
}

/** The surface of a ray that went through something whose look changes from one pixel to the next. */
export const UNEVEN = -1;
export const WATER_SIGHT = 14;
const WATER_SURFACE = [78, 138, 216];
const DEEP_WATER = [26, 66, 150];
const CUT_SHADE = 0.42;
/** A block that gives this much light is not shaded. */
const SHINING = 10;
const [TOP, NORTH] = [3, 4];

export class Shader {
  /** These two are places in the volume. */
  readonly origin: Float64Array;
  readonly centre: Float64Array;
  readonly cutLayer: number;
  readonly direction = new Float64Array(3);
  /** The colour gathered so far, and the share of the light from farther on that still passes. */
  readonly sum = new Float64Array(4);
  /** Its `distance` is that of whatever is being added. */
  readonly hit = new BoxHit();
  /** Where the ray leaves the cell that it is in. */
  leaves = Infinity;
  /** The texture that the ray met last, and where in it. */
  texels: Uint8ClampedArray | null = null;
  texel = 0;
  /** What multiplied that texel's red, green and blue, and its column and row, counted through the volume. */
  readonly paint = new Float64Array(5);
  /** The same for rays that end in one plane: a bit for water, one for the cut, the face, and where it lies. */
  surface = 0;
  private readonly scene: Scene;
  private readonly pixelSize: number;
  private readonly darkness: Float64Array;
  private readonly haze = new Float64Array(3);
  /** The ray's origin, from the corner of the cell that it is in. */
  private readonly local = new Float64Array(3);
  /** The share of the pixel that what is being added makes up. */
  private share = Infinity;
  /** The cell at which the ray last entered water. */
  private waterCell = 0;
  /** The cell that `addCut` was last asked about, and its answer. */
  private cutCell = -1;
  private cutTexels: Uint8ClampedArray | null = null;

  constructor(scene: Scene, camera: Camera, pixelSize: number) {
    const { corner } = scene.volume;
    const inVolume = ({ x, y, z }: Camera["centre"]) =>
      Float64Array.of(x - corner.west, y - corner.bottom, z - corner.north);
    this.scene = scene;
    this.pixelSize = pixelSize;
    this.darkness = Float64Array.from(scene.sky.darkness);
    this.origin = inVolume(camera.position);
    this.centre = inVolume(camera.centre);
    this.cutLayer = camera.cutAbove === undefined ? -1 : camera.cutAbove - corner.bottom;
  }

  begin(): void {
    const { sum } = this;
    sum[0] = sum[1] = sum[2] = 0;
    sum[3] = 1;
    this.texels = null;
    this.surface = 0;
  }

  /** `face` is the side by which the ray has entered the cell. */
  addBlock(block: Appearance, index: number, face: number): void {
    const { local, origin } = this;
    const layer = yOf(index);
    local[0] = origin[0] - xOf(index);
    local[1] = origin[1] - layer;
    local[2] = origin[2] - zOf(index);
    if (layer === this.cutLayer && face === TOP && block.isOpaque && this.addCut(block, index)) return;
    if (block.form === CUBE) this.addFace(block, index, face);
    else if (block.form === SPRITE) this.addSprite(block, index);
    else if (block.form === BOXES) this.addBoxes(block, index);
    else if (block.form === UNSEEN) this.addDarkness();
  }

  addSurface(index: number): void {
    const glancing = 1 - Math.abs(this.direction[1]);
    this.waterCell = index;
    if (this.hit.distance > 0) this.addTint(WATER_SURFACE, 0.3 + 0.4 * glancing * glancing);
  }

  addWater(length: number): void {
    const murk = Math.min(1, length / WATER_SIGHT);
    this.addTint(DEEP_WATER, murk * (2 - murk));
  }

  /** Ends a ray that met nothing up to the cell `index`, which is negative if it met no cell. */
  addDistance(index: number): void {
    const { direction, haze, sum } = this;
    const { sky, light, isUnderground } = this.scene;
    if (isUnderground && (index < 0 || direction[1] < 0 || light.skyAt(index) < 14)) {
      this.addDarkness();
      return;
    }
    this.surface |= sky.hasStars ? UNEVEN : 0;
    sky.haze(direction, haze);
    sky.decorate(direction, haze);
    for (let channel = 0; channel < 3; channel++) sum[channel] += sum[3] * haze[channel];
  }

  private addSprite(block: Appearance, index: number): void {
    const { local, direction, hit } = this;
    const enters = hit.distance;
    if (enters === 0) return; // The eyes are in the plant.
    const rising = (local[2] - local[0]) / (direction[0] - direction[2]);
    const falling = (1 - local[2] - local[0]) / (direction[0] + direction[2]);
    for (let sheet = 0; sheet < 2 && this.sum[3] > 0; sheet++) {
      hit.distance = sheet === 0 ? Math.min(rising, falling) : Math.max(rising, falling);
      if (hit.distance > enters && hit.distance < this.leaves) this.addFace(block, index, NORTH);
    }
  }

  private addBoxes(block: Appearance, index: number): void {
    const { local, direction, hit } = this;
    let isMet = false;
    hit.distance = this.leaves + 0.01;
    for (let at = 0; at < block.boxes.length; at += 6)
      if (hit.meets(block.boxes, at, local, direction)) isMet = true;
    if (isMet) this.addFace(block, index, hit.face);
  }

  private addFace(block: Appearance, index: number, face: number): void {
    const { local, direction, sum } = this;
    const { light } = this.scene;
    const t = this.hit.distance;
    const x = local[0] + t * direction[0];
    const y = local[1] + t * direction[1];
    const z = local[2] + t * direction[2];
    const axis = face >> 1;
    const texels = face === TOP ? block.top : block.side;
    const { paint } = this;
    paint[3] = (axis === 0 ? z : x) * TEXELS;
    paint[4] = (axis === 1 ? z : 1 - y) * TEXELS;
    const texel = this.meetTexel(texels);
    paint[3] += (axis === 0 ? zOf(index) : xOf(index)) * TEXELS;
    paint[4] += (axis === 1 ? zOf(index) : LAYERS - yOf(index)) * TEXELS;
    if (texels[texel + 3] === 0) return;
    const plane = this.origin[axis] + t * direction[axis];
    this.surface |= ((16 * plane + 0.25) << 5) | ((face + 1) << 2);
    // Where a texel is smaller than a pixel, its pattern would only flicker.
    const fineness = t * this.pixelSize * 4 - 0.35;
    const blur = Math.min(1, Math.max(0, fineness));
    const isSmooth = block.form === CUBE && block.light < SHINING;
    const at = isSmooth ? light.ofFace(index, face) : light.ofCell(index);
    const u = axis === 0 ? y : axis === 1 ? z : x;
    const v = axis === 0 ? z : axis === 1 ? x : y;
    const { corners } = light;
    this.share = sum[3] * (1 - block.clearness);
    this.addHaze();
    for (let channel = 0; channel < 3; channel++) {
      let lit = corners[at + channel];
      if (isSmooth) {
        const near = lit + u * (corners[at + 3 + channel] - lit);
        const far = corners[at + 6 + channel] + u * (corners[at + 9 + channel] - corners[at + 6 + channel]);
        lit = near + v * (far - near);
      } else lit = block.light >= SHINING ? 1 : block.form === SPRITE ? 0.95 * lit : lit * FACE_SHADES[face];
      paint[channel] = this.share * lit * (1 - blur);
      sum[channel] +=
        paint[channel] * texels[texel + channel] + this.share * lit * blur * texels[MEAN + channel];
    }
    sum[3] *= block.clearness;
  }

  /** Draws a top that only the cut has laid open, and tells whether this is one. It never shows an ore. */
  private addCut(block: Appearance, index: number): boolean {
    const { local, direction, sum } = this;
    const { blocks, corner } = this.scene.volume;
    const y = corner.bottom + this.cutLayer;
    if (index !== this.cutCell) {
      this.cutCell = index;
      const isCut =
        block.form === UNSEEN ||
        blocks.at(corner.west + xOf(index), y + 1, corner.north + zOf(index)).isOpaque;
      const isRock = this.scene.isUnderground || block.form === UNSEEN || block.isOre;
      this.cutTexels = isCut ? (isRock ? blocks.rockAt(y) : block).top : null;
    }
    const texels = this.cutTexels;
    if (texels === null) return false;
    const t = this.hit.distance;
    const { paint } = this;
    paint[3] = (local[0] + t * direction[0]) * TEXELS;
    paint[4] = (local[2] + t * direction[2]) * TEXELS;
    const texel = this.meetTexel(texels);
    paint[3] += xOf(index) * TEXELS;
    paint[4] += zOf(index) * TEXELS;
    this.surface |= 2;
    this.share = sum[3];
    this.addHaze();
    for (let channel = 0; channel < 3; channel++) {
      paint[channel] = (this.share * CUT_SHADE) / 2;
      sum[channel] += paint[channel] * (texels[texel + channel] + texels[MEAN + channel]);
    }
    sum[3] = 0;
    return true;
  }

  /** Notes and returns the texel at the column and row that `paint` has, within one block. */
  private meetTexel(texels: Uint8ClampedArray): number {
    const column = Math.min(TEXELS - 1, Math.max(0, this.paint[3] | 0));
    const row = Math.min(TEXELS - 1, Math.max(0, this.paint[4] | 0));
    this.texels = texels;
    this.texel = 4 * (row * TEXELS + column);
    return this.texel;
  }

  private addTint(colour: number[], cover: number): void {
    const { sum } = this;
    const { light } = this.scene;
    const at = light.ofCell(this.waterCell);
    this.share = sum[3] * cover;
    this.addHaze();
    for (let channel = 0; channel < 3; channel++)
      sum[channel] += this.share * colour[channel] * light.corners[at + channel];
    sum[3] *= 1 - cover;
  }

  /** Gives the haze its part of `share`. */
  private addHaze(): void {
    const { origin, centre, direction, haze, sum } = this;
    const { range, sky, isUnderground } = this.scene;
    const t = this.hit.distance;
    const x = origin[0] + t * direction[0] - centre[0];
    const y = origin[1] + t * direction[1] - centre[1];
    const z = origin[2] + t * direction[2] - centre[2];
    const squared = Math.min(1, (x * x + y * y + z * z) / (range * range));
    const thickness = sky.isOpen && !isUnderground ? squared * squared * squared : squared;
    if (thickness < 0.004) return;
    sky.haze(direction, haze);
    const colour = isUnderground ? this.darkness : haze;
    for (let channel = 0; channel < 3; channel++) sum[channel] += this.share * thickness * colour[channel];
    this.share *= 1 - thickness;
  }

  private addDarkness(): void {
    const { sum } = this;
    for (let channel = 0; channel < 3; channel++) sum[channel] += sum[3] * this.darkness[channel];
    sum[3] = 0;
  }
}
