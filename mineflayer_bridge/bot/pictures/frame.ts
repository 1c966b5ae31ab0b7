/** A picture's pixels, and the camera that they are seen through. */
import type { Point } from "../body/senses/grid.ts";

export type Omits = (x: number, y: number, z: number) => boolean;

export interface Camera {
  position: Point;
  /** In radians, as Mineflayer has them: yaw 0 is north and turns west, and a positive pitch looks up. */
  yaw: number;
  pitch: number;
  /** The tangent of half the vertical field of view. */
  spread: number;
  /** What the picture is of. The haze closes in around it. */
  centre: Point;
  /** Everything above this level is taken off, to show what lies under a roof. */
  cutAbove?: number;
  /** Leaves in these places are left out, so that the camera sees past them. */
  omitsLeaves?: Omits;
}

export type Vector = [number, number, number];

export function forwardOf(yaw: number, pitch: number): Vector {
  return [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch)];
}

export class Frame {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue, by rows from the top. */
  readonly pixels: Uint8ClampedArray;
  /** How far each pixel's block is. */
  readonly depths: Float32Array;
  readonly forward: Vector;
  /** One pixel's step to the right, and up, at a distance of 1. */
  readonly right: Vector;
  readonly up: Vector;
  readonly pixelSize: number;

  constructor(width: number, height: number, { yaw, pitch, spread }: Camera) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8ClampedArray(3 * width * height);
    this.depths = new Float32Array(width * height);
    this.pixelSize = (2 * spread) / height;
    const scaled = (vector: Vector) => vector.map((part) => part * this.pixelSize) as Vector;
    this.forward = forwardOf(yaw, pitch);
    this.right = scaled(forwardOf(yaw - Math.PI / 2, 0));
    this.up = scaled(forwardOf(yaw, pitch + Math.PI / 2));
  }

  /** Writes the direction of the ray through a pixel, with a length of 1 and no part that is 0. */
  aim(column: number, row: number, direction: Float64Array): void {
    const { forward, right, up } = this;
    const across = column + 0.5 - this.width / 2;
    const rise = this.height / 2 - row - 0.5;
    const x = forward[0] + across * right[0] + rise * up[0];
    const y = forward[1] + rise * up[1];
    const z = forward[2] + across * right[2] + rise * up[2];
    const scale = 1 / Math.sqrt(x * x + y * y + z * z);
    direction[0] = x * scale || 1e-9;
    direction[1] = y * scale || 1e-9;
    direction[2] = z * scale || 1e-9;
  }

  /** The column and row of a point that is given from the camera. Null if it is behind the camera. */
  project(offset: Vector): [number, number] | null {
    const along = (axis: Vector) => offset[0] * axis[0] + offset[1] * axis[1] + offset[2] * axis[2];
    const scale = along(this.forward) * this.pixelSize ** 2;
    if (scale <= 0) return null;
    return [this.width / 2 + along(this.right) / scale, this.height / 2 - along(this.up) / scale];
  }
}

/** Finds where a ray enters a box. */
export class BoxHit {
  distance = Infinity;
  /** West, east, bottom, top, north or south. */
  face = 0;

  /** Whether the ray enters the box at `boxes[at]` before `distance`, which then becomes that of the entry. */
  meets(boxes: Float64Array, at: number, from: Float64Array, direction: Float64Array): boolean {
    let enters = 0;
    let leaves = this.distance;
    let face = -1;
    for (let axis = 0; axis < 3; axis++) {
      const backward = direction[axis] < 0 ? 1 : 0;
      const near = (boxes[at + axis + 3 * backward] - from[axis]) / direction[axis];
      const far = (boxes[at + axis + 3 - 3 * backward] - from[axis]) / direction[axis];
      if (near > enters) {
        enters = near;
        face = 2 * axis + backward;
      }
      if (far < leaves) leaves = far;
    }
    if (face < 0 || enters >= leaves) return false;
    this.distance = enters;
    this.face = face;
    return true;
  }
}
