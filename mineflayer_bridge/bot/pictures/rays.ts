/**
 * Draws blocks by following one ray a pixel through the cells. To be quick, it allocates nothing for a ray,
 * and has few branches that are seldom taken, as V8 compiles a function again when it first takes one.
 */
import { EMPTY_CELL, UNLOADED, WATER } from "./appearance.ts";
import type { Camera, Frame } from "./frame.ts";
import { Samples, SPARSE } from "./samples.ts";
import { type Scene, Shader, UNEVEN, WATER_SIGHT } from "./shader.ts";
import { HALF_HEIGHT, LAYER, SIDE } from "./volume.ts";

export class Rays {
  private readonly scene: Scene;
  private readonly frame: Frame;
  private readonly shader: Shader;
  /** Of the cut over the camera, so below 0 if there is one. */
  private readonly cutHeight: number;
  private readonly samples: Samples;
  /** `firstMet` for each sample. */
  private readonly clear: Float32Array;
  /** How far the last ray went before it met anything, and before it ended. */
  private firstMet = Infinity;
  private depth = Infinity;

  constructor(scene: Scene, camera: Camera, frame: Frame) {
    this.scene = scene;
    this.frame = frame;
    this.shader = new Shader(scene, camera, frame.pixelSize);
    this.cutHeight = (camera.cutAbove ?? Infinity) + 1.01 - camera.position.y;
    this.samples = new Samples(frame);
    this.clear = new Float32Array(this.samples.count);
  }

  /** A sparse grid of rays goes first. The rays between them skip the air that their four neighbours crossed. */
  draw(): void {
    const { stride, count } = this.samples;
    for (let at = 0; at < count; at += stride) this.sampleRow(at);
    for (let at = 0; at < count - stride; at += stride) this.fillRow(at);
  }

  private sampleRow(first: number): void {
    const { samples, shader, frame } = this;
    const { stride } = samples;
    const row = (SPARSE * (first / stride)) | 0;
    for (let at = first, column = 0; at < first + stride; at++, column += SPARSE) {
      this.trace(column, row, 0);
      this.clear[at] = this.firstMet;
      samples.note(at, shader, this.depth);
      if (row < frame.height && column < frame.width) this.keep(column, row);
    }
  }

  private fillRow(first: number): void {
    const { samples, clear } = this;
    const { stride } = samples;
    const { width, height } = this.frame;
    const top = (SPARSE * (first / stride)) | 0;
    for (let at = first, left = 0; left < width; at++, left += SPARSE) {
      if (samples.isEven(at)) {
        samples.fill(at, left, top);
        continue;
      }
      const nearest = Math.min(clear[at], clear[at + 1], clear[at + stride], clear[at + stride + 1]);
      const skip = Math.max(0, nearest - 1) | 0;
      for (let row = top; row < top + SPARSE && row < height; row++) {
        for (let column = row === top ? left + 1 : left; column < left + SPARSE && column < width; column++) {
          this.trace(column, row, skip);
          this.keep(column, row);
        }
      }
    }
  }

  private trace(column: number, row: number, skip: number): void {
    const { shader } = this;
    this.frame.aim(column, row, shader.direction);
    shader.begin();
    this.depth = Infinity;
    // Twice at most, and from one place, so that V8 compiles it once.
    while (!this.follow(skip)) skip = 0;
  }

  private keep(column: number, row: number): void {
    const { width, pixels, depths } = this.frame;
    const { sum } = this.shader;
    const pixel = row * width + column;
    depths[pixel] = this.depth;
    pixels[3 * pixel] = sum[0];
    pixels[3 * pixel + 1] = sum[1];
    pixels[3 * pixel + 2] = sum[2];
  }

  /** Returns false, with nothing drawn, if the ray is in a block once it has skipped so far. */
  private follow(skip: number): boolean {
    const { shader } = this;
    const { origin, centre, direction, sum, hit } = shader;
    const { volume, range } = this.scene;
    const { cells } = volume;
    const dx = direction[0];
    const dy = direction[1];
    const dz = direction[2];
    const perX = 1 / dx;
    const perY = 1 / dy;
    const perZ = 1 / dz;
    // Only the part of the ray within the range, and within the volume's height, is followed.
    const toX = centre[0] - origin[0];
    const toY = centre[1] - origin[1];
    const toZ = centre[2] - origin[2];
    const middle = toX * dx + toY * dy + toZ * dz;
    const half = Math.sqrt(range * range + middle * middle - toX * toX - toY * toY - toZ * toZ);
    const rise = dy > 0 ? HALF_HEIGHT : -HALF_HEIGHT;
    const toCut = this.cutHeight * perY;
    const start = Math.max(0, middle - half, (toY - rise) * perY, dy < 0 ? toCut : 0);
    let end = Math.min(middle + half, (toY + rise) * perY);
    const meetsCells = start < end;
    this.firstMet = meetsCells ? end : 0;
    let t = Math.max(start, Math.min(skip, end - 0.5));

    const x = (origin[0] + t * dx) | 0;
    const y = (origin[1] + t * dy) | 0;
    const z = (origin[2] + t * dz) | 0;
    let nextX = (x + (dx > 0 ? 1 : 0) - origin[0]) * perX;
    let nextY = (y + (dy > 0 ? 1 : 0) - origin[1]) * perY;
    let nextZ = (z + (dz > 0 ? 1 : 0) - origin[2]) * perZ;
    const stepX = dx > 0 ? 1 : -1;
    const stepY = dy > 0 ? LAYER | 0 : -LAYER | 0;
    const stepZ = dz > 0 ? SIDE | 0 : -SIDE | 0;
    let index = (y * LAYER + z * SIDE + x) | 0;
    if (meetsCells && skip > 0 && (cells[index] || volume.read(index)) !== EMPTY_CELL) return false;
    let axis = 1;
    // The ray passes through air or water with no work, and water counts once it has been crossed.
    let medium = EMPTY_CELL | 0;
    let wetFrom = -1;
    while (t < end) {
      let code = cells[index];
      if (code === 0) code = volume.read(index);
      if (code !== medium) {
        const block = volume.blocks.appearances.of(code);
        if (t < this.firstMet) this.firstMet = t;
        if (block.form === UNLOADED) break;
        hit.distance = t;
        if (wetFrom >= 0) shader.addWater(t - wetFrom);
        else if (block.isWet) shader.addSurface(index);
        shader.surface |= block.isWet ? 1 : 0;
        wetFrom = block.isWet ? t : -1;
        medium = block.form === WATER ? code : block.isWet ? 0 : EMPTY_CELL | 0;
        if (block.form !== WATER && code !== EMPTY_CELL) {
          shader.leaves = Math.min(nextX, nextY, nextZ);
          shader.addBlock(block, index, 2 * axis + (direction[axis] < 0 ? 1 : 0));
          shader.surface |= block.isBroad ? 0 : UNEVEN;
        }
        if (sum[3] < 0.03) {
          this.depth = hit.distance;
          return true;
        }
      } else if (t > wetFrom + WATER_SIGHT && wetFrom >= 0) end = t;
      if (nextX < nextY && nextX < nextZ) {
        t = nextX;
        nextX += Math.abs(perX);
        index += stepX;
        axis = 0;
      } else if (nextY < nextZ) {
        t = nextY;
        nextY += Math.abs(perY);
        index += stepY;
        axis = 1;
      } else {
        t = nextZ;
        nextZ += Math.abs(perZ);
        index += stepZ;
        axis = 2;
      }
    }
    if (wetFrom >= 0) shader.addWater(WATER_SIGHT);
    else shader.addDistance(meetsCells ? index : -1);
    return true;
  }
}
