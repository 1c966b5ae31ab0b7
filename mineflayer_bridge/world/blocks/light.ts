/** Light is not stored. A question about it is a short search outward from the block, so it is never stale. */
import type { Vec3 } from "vec3";
import { registry } from "../../gamedata/registry.ts";
import type { Level } from "../level.ts";
import { blockIndex } from "../terrain/column.ts";
import { type Properties, STATE_COUNT, stateById } from "./state.ts";

export const FULL_LIGHT = 15;

/** By state id: 0 is clear, 1 casts shade (water, leaves), and `FULL_LIGHT` is opaque. */
export const DIMMING = new Uint8Array(STATE_COUNT);
export const GLOW = new Uint8Array(STATE_COUNT);

/** Vanilla stops light at their solid faces. Here they stop it altogether. */
const PART_BLOCKS = /_slab$|_stairs$|^farmland$|^dirt_path$/;
/** minecraft-data has only the light of a block's default state. */
const GLOW_BY_STATE: [names: RegExp, glow: (properties: Properties) => number][] = [
  [/^(furnace|blast_furnace|smoker)$/, ({ lit }) => (lit ? 13 : 0)],
  [/^(campfire|redstone_lamp)$/, ({ lit }) => (lit ? 15 : 0)],
  [/^soul_campfire$/, ({ lit }) => (lit ? 10 : 0)],
  [/^redstone_(wall_)?torch$/, ({ lit }) => (lit ? 7 : 0)],
  [/candle(_cake)?$/, ({ lit, candles = 1 }) => (lit ? 3 * Number(candles) : 0)],
  [/^cave_vines/, ({ berries }) => (berries ? 14 : 0)],
  [/^glow_lichen$/, () => 7],
  [/^sea_pickle$/, ({ waterlogged, pickles }) => (waterlogged ? 3 + 3 * Number(pickles) : 0)],
  [/^light$/, ({ level }) => Number(level)],
];

for (const { name, minStateId, maxStateId, filterLight, emitLight } of registry.blocksArray) {
  DIMMING.fill(PART_BLOCKS.test(name) ? FULL_LIGHT : filterLight, minStateId, maxStateId + 1);
  GLOW.fill(emitLight, minStateId, maxStateId + 1);
  const [, glow] = GLOW_BY_STATE.find(([names]) => names.test(name)) ?? [];
  for (let id = minStateId; glow && id <= maxStateId; id++) GLOW[id] = glow(stateById(id).properties);
}

/** A search stays in a cube of 32 blocks, whose cells are numbered x + 32 z + 1024 y. */
const MIDDLE = 16 + 16 * 32 + 16 * 1024;
const STEPS = [1024, 1, -1, 32, -32, -1024];
const visited = new Uint8Array(32 ** 3);
const queue = new Uint16Array(32 ** 3);

type Source = (state: number, x: number, y: number, z: number) => number;

/** The strongest light that arrives from any source, which loses one level a block. */
function strongest(level: Level, point: Vec3, source: Source): number {
  // Whole numbers (`| 0`) keep the loop out of floating point.
  const [west, bottom, north] = [point.x, point.y, point.z].map((along) => (Math.floor(along) - 16) | 0);
  let best = 0;
  let next = 0;
  let end = 1;
  queue[0] = MIDDLE;
  visited.fill(0)[MIDDLE] = 1;
  for (let distance = 0; distance < FULL_LIGHT - best && next < end; distance++) {
    for (const ringEnd = end; next < ringEnd; next++) {
      const cell = queue[next];
      const x = west + (cell & 31);
      const y = bottom + (cell >> 10);
      const z = north + ((cell >> 5) & 31);
      const { id, isFullCube } = level.blockAt(x, y, z);
      best = Math.max(best, source(id, x, y, z) - distance);
      if (y < level.dimension.minY || (DIMMING[id] === FULL_LIGHT && (distance > 0 || isFullCube))) continue;
      for (let side = 0; side < STEPS.length; side++) {
        const neighbour = cell + STEPS[side];
        if (visited[neighbour] === 0) queue[end++] = neighbour;
        visited[neighbour] = 1;
      }
    }
  }
  return best;
}

function isOpenAbove(level: Level, x: number, y: number, z: number): boolean {
  const { blocks } = level.chunks.at(x >> 4, z >> 4);
  for (let index = blockIndex(x, Math.max(y, level.dimension.minY), z); index < blocks.length; index += 256) {
    if (DIMMING[blocks[index]] > 0) return false;
  }
  return true;
}

/** Whether there is a sky, and nothing above a point casts shade on it. */
export function seesSky(level: Level, { x, y, z }: Vec3): boolean {
  return level.dimension.hasSkyLight && isOpenAbove(level, Math.floor(x), Math.floor(y), Math.floor(z));
}

/** From 0 to 15, whatever the time of day. */
export function skyLight(level: Level, point: Vec3): number {
  if (!level.dimension.hasSkyLight) return 0;
  if (seesSky(level, point)) return FULL_LIGHT;
  return strongest(level, point, (_, x, y, z) => (isOpenAbove(level, x, y, z) ? FULL_LIGHT : 0));
}

/** From torches, lava, fire and the like. */
export function blockLight(level: Level, point: Vec3): number {
  return strongest(level, point, (state) => GLOW[state]);
}

/** How many levels the sky has lost to the time of day: 0 by day, 11 at night. */
export function skyDarkness(level: Level): number {
  const sinceNoon = ((level.dayTime + 18_000) % 24_000) / 24_000;
  const sunAngle = (2 * sinceNoon + (1 - Math.cos(sinceNoon * Math.PI)) / 2) / 3;
  const daylight = 0.5 + 2 * Math.cos(sunAngle * 2 * Math.PI);
  return Math.floor(11 * (1 - Math.min(1, Math.max(0, daylight))));
}

/** The light that a mob or a sapling feels now. */
export function brightness(level: Level, point: Vec3): number {
  const fromSky = skyLight(level, point) - skyDarkness(level);
  return fromSky === FULL_LIGHT ? fromSky : Math.max(fromSky, blockLight(level, point));
}
