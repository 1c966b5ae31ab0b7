/** The cells around what a picture shows, in one flat array that rays step through. Each is read when first met. */
import { type Appearance, EMPTY_CELL } from "./appearance.ts";
import type { Camera, Omits } from "./frame.ts";
import type { KnownBlocks } from "./knownBlocks.ts";

/** How far a picture reaches from its centre: sideways, and up and down. */
export const [RADIUS, HALF_HEIGHT] = [56, 40];
/** Light looks this far beyond a cell that a ray has met. */
const MARGIN = 7;
/** An index has seven bits each for x and z. */
export const [SIDE, LAYER] = [1 << 7, 1 << 14];
export const LAYERS = 2 * (HALF_HEIGHT + MARGIN) + 1;
/** The steps of an index to a cell's neighbours along x, y and z. */
export const STRIDES = [1, LAYER, SIDE];

// These spell out their numbers, since to V8 no constant of a bundled script is one.
export const xOf = (index: number) => index & 127;
export const yOf = (index: number) => index >> 14;
export const zOf = (index: number) => (index >> 7) & 127;
export const columnOf = (index: number) => index & 16383;

let cells: Uint16Array | undefined;

/** There is one at a time, as all share their memory. */
export class Volume {
  /** Codes, and 0 for a cell that has not been read. */
  readonly cells: Uint16Array;
  readonly blocks: KnownBlocks;
  /** The place in the world of cell 0. V8 would hold the parts of a `Point` as fractions, which is slower. */
  readonly corner: { west: number; bottom: number; north: number };
  private readonly cutAbove: number;
  private readonly omitsLeaves: Omits | undefined;

  constructor(blocks: KnownBlocks, { centre: { x, y, z }, cutAbove = Infinity, omitsLeaves }: Camera) {
    cells ??= new Uint16Array(LAYER * LAYERS);
    this.cells = cells.fill(0);
    this.blocks = blocks;
    this.cutAbove = cutAbove;
    this.omitsLeaves = omitsLeaves;
    const [across, up] = [RADIUS + MARGIN, HALF_HEIGHT + MARGIN];
    this.corner = {
      west: (Math.floor(x) - across) | 0,
      bottom: (Math.floor(y) - up) | 0,
      north: (Math.floor(z) - across) | 0,
    };
  }

  indexOf(x: number, y: number, z: number): number {
    const { corner } = this;
    return ((y - corner.bottom) * LAYER + (z - corner.north) * SIDE + x - corner.west) | 0;
  }

  at(index: number): Appearance {
    return this.blocks.appearances.of(this.cells[index] || this.read(index));
  }

  read(index: number): number {
    const { corner, blocks } = this;
    const x = corner.west + xOf(index);
    const y = corner.bottom + yOf(index);
    const z = corner.north + zOf(index);
    let code = y > this.cutAbove ? EMPTY_CELL : blocks.code(x, y, z);
    if (this.omitsLeaves && blocks.appearances.of(code).isLeaves && this.omitsLeaves(x, y, z))
      code = EMPTY_CELL;
    this.cells[index] = code;
    return code;
  }
}
