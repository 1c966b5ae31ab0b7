/** The land from above, with north at the top: its surface, or a floor plan at the bot's level. */
import type { Entity } from "prismarine-entity";
import { BOXES, CUBE, UNLOADED, UNSEEN } from "./appearance.ts";
import { blend } from "./blockColours.ts";
import { figureOf } from "./figures.ts";
import type { KnownBlocks } from "./knownBlocks.ts";
import { channels, MEAN } from "./textures.ts";

/** The colour of a column of which nothing is known. */
export const BLANK = -1;
const BLANK_COLOUR = 0x14161c;
const [SHALLOWS, DEEPS] = [0x4c8cdc, 0x244c9c];
/** A floor plan shows floors this far above and below its level. */
const [STEP_UP, DROP] = [4, 40];
/** A map shows about this many blocks from top to bottom. */
const MAP_BLOCKS = 64;

/** The colours of a rectangle of columns, by rows from the north. With a `level`, as a floor plan there. */
export function columnColours(
  blocks: KnownBlocks,
  [west, north]: number[],
  [columns, rows]: number[],
  level?: number,
): Int32Array {
  const colours = new Int32Array(columns * rows);
  const heights = new Float64Array(columns).fill(Number.NaN);
  const found = { colour: BLANK, height: 0 };
  for (let row = -1; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      lookDown(blocks, (west + column) | 0, (north + row) | 0, level, found);
      // Slopes that rise to the south are lighter, which shows the relief.
      const rise = found.height - heights[column];
      heights[column] = found.height;
      if (row < 0) continue;
      const isLevel = found.colour === BLANK || !rise;
      colours[row * columns + column] = isLevel
        ? found.colour
        : blend(found.colour, rise > 0 ? 0xffffff : 0, rise > 0 ? 0.1 : 0.18);
    }
  }
  return colours;
}

/** Writes a column's colour and height. Water and walls have no height. */
function lookDown(
  blocks: KnownBlocks,
  x: number,
  z: number,
  level: number | undefined,
  found: { colour: number; height: number },
): void {
  found.colour = BLANK;
  found.height = Number.NaN;
  let y = level ?? blocks.topAt(x, z);
  if (level !== undefined) {
    // Asking of an unseen cell is slow, and most of a fair bot's plan is unseen.
    if (blocks.at(x, y, z).form === UNSEEN && blocks.at(x, y + STEP_UP - 1, z).form === UNSEEN) return;
    while (y <= level + STEP_UP && blocks.at(x, y, z).isOpaque) y++;
    if (y > level + STEP_UP) {
      if (blocks.at(x, level, z).form !== UNSEEN)
        found.colour = blend(meanOf(blocks.rockAt(level).top), 0, 0.68);
      return;
    }
  }
  let depth = 0;
  for (const lowest = level === undefined ? blocks.minY : level - DROP; y >= lowest; y--) {
    const { form, top, isWet, light } = blocks.at(x, y, z);
    if (form === UNSEEN || form === UNLOADED) break;
    if (isWet && ++depth === 8) break;
    if (isWet || (form !== CUBE && form !== BOXES)) continue;
    const below = level === undefined || light > 0 ? 0 : (level - y) >> 2;
    found.colour = blend(meanOf(top), 0, Math.min(0.4, 0.07 * Math.max(0, below)));
    if (depth === 0) found.height = y;
    break;
  }
  if (depth === 0) return;
  if (depth > 5) found.colour = DEEPS;
  else if (depth > 2 || found.colour === BLANK) found.colour = blend(SHALLOWS, DEEPS, 0.5);
  else found.colour = blend(found.colour, SHALLOWS, 0.75);
}

function meanOf(texels: Uint8ClampedArray): number {
  return (texels[MEAN] << 16) | (texels[MEAN + 1] << 8) | texels[MEAN + 2];
}

/** Draws the map around the bot, which is an arrow, with a dot for each other entity. */
export function drawMap(
  blocks: KnownBlocks,
  self: Entity,
  others: Entity[],
  [width, height]: number[],
  level?: number,
): Uint8ClampedArray {
  const scale = Math.max(1, Math.round(height / MAP_BLOCKS));
  const [columns, rows] = [Math.ceil(width / scale), Math.ceil(height / scale)];
  const [west, north] = [
    Math.floor(self.position.x) - (columns >> 1),
    Math.floor(self.position.z) - (rows >> 1),
  ];
  const colours = columnColours(blocks, [west, north], [columns, rows], level);
  const pixels = new Uint8ClampedArray(3 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const known = colours[Math.floor(row / scale) * columns + Math.floor(column / scale)];
      const colour = known === BLANK ? BLANK_COLOUR : known;
      pixels[at++] = colour >> 16;
      pixels[at++] = (colour >> 8) & 255;
      pixels[at++] = colour & 255;
    }
  }

  function mark(
    { position }: Entity,
    reach: number,
    colour: number,
    covers: (x: number, z: number) => boolean,
  ) {
    const [centreX, centreZ] = [(position.x - west) * scale, (position.z - north) * scale];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const [column, row] = [Math.floor(centreX) + across, Math.floor(centreZ) + down];
        if (column >= 0 && column < width && row >= 0 && row < height && covers(across, down))
          pixels.set(channels(colour), 3 * (row * width + column));
      }
    }
  }
  const dot = Math.max(1, scale >> 1);
  for (const entity of others) {
    const [head] = figureOf(entity);
    const { x, y, z } = entity.position;
    const floor = level ?? blocks.topAt(Math.floor(x), Math.floor(z));
    if (!head || entity.name === "item" || Math.abs(y - floor) > 12) continue;
    mark(entity, dot + 1, entity.type === "hostile" ? 0xe02020 : 0x101010, () => true);
    mark(entity, dot, head[6], () => true);
  }
  const [cos, sin] = [Math.cos(self.yaw), Math.sin(self.yaw)];
  const arrow = (size: number) => (x: number, z: number) => {
    const ahead = -sin * x - cos * z;
    return ahead > -0.6 * size && Math.abs(cos * x - sin * z) < 0.42 * (size - ahead);
  };
  mark(self, 2 * scale + 8, 0x101010, arrow(scale + 6));
  mark(self, 2 * scale + 8, 0xffffff, arrow(scale + 3));
  return pixels;
}
