/** Draws entities into a picture whose blocks are drawn. */
import type { Entity } from "prismarine-entity";
import { figureOf } from "./figures.ts";
import { BoxHit, type Camera, type Frame, type Vector } from "./frame.ts";
import { FACE_SHADES } from "./light.ts";
import type { Scene } from "./shader.ts";
import { channels } from "./textures.ts";
import { HALF_HEIGHT } from "./volume.ts";

/** Even in the dark a creature stands out. */
const LEAST_LIGHT = 0.6;

export function drawEntity(
  entity: Entity,
  { volume, light, range }: Scene,
  camera: Camera,
  frame: Frame,
): void {
  const { x, y, z } = entity.position;
  const { centre, position, cutAbove = Infinity } = camera;
  const isNear = Math.hypot(x - centre.x, y - centre.y, z - centre.z) < 0.9 * range;
  if (!isNear || Math.abs(y - centre.y) >= HALF_HEIGHT || y > cutAbove + 1) return;
  const offset: Vector = [x - position.x, y - position.y, z - position.z];
  const [reach, height] = [1.1 * Math.max(entity.width, 0.6), entity.height || 1.8];
  const [left, top, right, bottom] = outline(offset, reach, height, frame);
  const nearest = Math.hypot(...offset) - Math.hypot(reach, reach, height);
  if (left >= right || top >= bottom) return;

  const parts = figureOf(entity);
  const boxes = Float64Array.from(parts.flatMap((part) => part.slice(0, 6)));
  const at = light.ofCell(volume.indexOf(Math.floor(x), Math.floor(y + 0.5), Math.floor(z)));
  const colours = parts.map((part) =>
    channels(part[6]).map((value, channel) => value * Math.max(LEAST_LIGHT, light.corners[at + channel])),
  );
  // The rays are turned into the entity's own axes.
  const [cos, sin] = [Math.cos(entity.yaw), Math.sin(entity.yaw)];
  const from = Float64Array.of(
    sin * offset[2] - cos * offset[0],
    -offset[1],
    -sin * offset[0] - cos * offset[2],
  );
  const [direction, hit] = [new Float64Array(3), new BoxHit()];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const pixel = row * frame.width + column;
      if (frame.depths[pixel] < nearest) continue;
      frame.aim(column, row, direction);
      const east = direction[0];
      direction[0] = cos * east - sin * direction[2];
      direction[2] = sin * east + cos * direction[2];
      hit.distance = frame.depths[pixel];
      let met = -1;
      for (let part = 0; part < parts.length; part++)
        if (hit.meets(boxes, 6 * part, from, direction)) met = part;
      if (met < 0) continue;
      frame.depths[pixel] = hit.distance;
      for (let channel = 0; channel < 3; channel++)
        frame.pixels[3 * pixel + channel] = colours[met][channel] * FACE_SHADES[hit.face];
    }
  }
}

/** The columns and rows that a figure can cover. */
function outline([x, y, z]: Vector, reach: number, height: number, frame: Frame): number[] {
  const corners = Array.from({ length: 8 }, (_, bits) =>
    frame.project([
      x + (bits & 1 ? reach : -reach),
      y + (bits & 2 ? height : 0),
      z + (bits & 4 ? reach : -reach),
    ]),
  ).filter((corner) => corner !== null);
  if (corners.length < 8) {
    // A figure that is partly behind the camera shows only if it is near enough to reach into the view.
    const size = Math.hypot(2 * reach, 2 * reach, height);
    const slant = Math.hypot(1, (frame.pixelSize * Math.hypot(frame.width, frame.height)) / 2);
    const mayShow = corners.length > 0 && Math.hypot(x, y, z) < size * (1 + slant);
    return mayShow ? [0, 0, frame.width, frame.height] : [0, 0, 0, 0];
  }
  const [columns, rows] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return [
    Math.max(0, Math.floor(Math.min(...columns))),
    Math.max(0, Math.floor(Math.min(...rows))),
    Math.min(frame.width, Math.ceil(Math.max(...columns))),
    Math.min(frame.height, Math.ceil(Math.max(...rows))),
  ];
}
