/** What a sparse grid of rays has met. Where four of them met one surface, the pixels between need no rays. */
import type { Frame } from "./frame.ts";
import { type Shader, UNEVEN } from "./shader.ts";

/** One pixel in so many, each way, is a sample. */
export const SPARSE = 3;
/** Red, green and blue without the texel; what multiplies the texel's; its column and row; and the depth. */
const FIELDS = 9;
const FAR = 1e6;
/** Skies and deep waters whose channels differ by more in all have an edge between them, such as a cloud's. */
const LIKE_COLOUR = 12;
const NO_TEXELS = new Uint8ClampedArray(256);

export class Samples {
  /** How many are in a row. */
  readonly stride: number;
  readonly count: number;
  private readonly frame: Frame;
  private readonly values: Float32Array;
  private readonly surfaces: Int32Array;
  private readonly textures: Uint8ClampedArray[];
  private readonly edges = new Float64Array(2 * FIELDS);

  constructor(frame: Frame) {
    this.frame = frame;
    this.stride = Math.ceil(frame.width / SPARSE) + 1;
    this.count = this.stride * (Math.ceil(frame.height / SPARSE) + 1);
    this.values = new Float32Array(FIELDS * this.count);
    this.surfaces = new Int32Array(this.count);
    this.textures = new Array(this.count).fill(NO_TEXELS);
  }

  /** Notes the ray that `shader` has just finished. */
  note(at: number, shader: Shader, depth: number): void {
    const { values } = this;
    const { sum, paint, texel } = shader;
    const texels = shader.texels ?? NO_TEXELS;
    const share = texels === NO_TEXELS ? 0 : 1;
    const first = FIELDS * at;
    for (let channel = 0; channel < 3; channel++)
      values[first + channel] = sum[channel] - paint[channel] * texels[texel + channel];
    for (let field = 0; field < 5; field++) values[first + 3 + field] = share * paint[field];
    values[first + 8] = Math.min(FAR, depth);
    this.surfaces[at] = shader.surface;
    this.textures[at] = texels;
  }

  /** Whether the square with this sample at its top left shows a single surface. */
  isEven(at: number): boolean {
    const { values, surfaces, textures, stride } = this;
    if (surfaces[at] === UNEVEN) return false;
    const hasTexture = textures[at] !== NO_TEXELS;
    for (let corner = 1; corner < 4; corner++) {
      const other = at + (corner & 1) + (corner >> 1) * stride;
      if (surfaces[other] !== surfaces[at] || textures[other] !== textures[at]) return false;
      let gap = 0;
      for (let field = hasTexture ? 6 : 0; field < (hasTexture ? 8 : 3); field++)
        gap += Math.abs(values[FIELDS * other + field] - values[FIELDS * at + field]);
      // Another block could lie between samples that are more than a block apart.
      if (gap > (hasTexture ? 8 : LIKE_COLOUR)) return false;
    }
    return true;
  }

  /** Draws an even square, but for the last row and column, which belong to the next. */
  fill(at: number, left: number, top: number): void {
    const { values, edges } = this;
    const { width, height, pixels, depths } = this.frame;
    const texels = this.textures[at];
    const upper = FIELDS * at;
    const lower = FIELDS * (at + this.stride);
    for (let row = top; row < top + SPARSE && row < height; row++) {
      const down = (row - top) / SPARSE;
      for (let field = 0; field < 2 * FIELDS; field++)
        edges[field] = values[upper + field] + down * (values[lower + field] - values[upper + field]);
      for (let field = 0; field < FIELDS; field++)
        edges[FIELDS + field] = (edges[FIELDS + field] - edges[field]) / SPARSE;
      for (let column = left; column < left + SPARSE && column < width; column++) {
        const pixel = row * width + column;
        const texel = ((edges[7] & 7) << 5) | ((edges[6] & 7) << 2);
        pixels[3 * pixel] = edges[0] + edges[3] * texels[texel];
        pixels[3 * pixel + 1] = edges[1] + edges[4] * texels[texel + 1];
        pixels[3 * pixel + 2] = edges[2] + edges[5] * texels[texel + 2];
        depths[pixel] = edges[8];
        for (let field = 0; field < FIELDS; field++) edges[field] += edges[FIELDS + field];
      }
    }
  }
}
