/** Finds blocks nearest first. A section whose palette lacks them is never read. */
import type { Bot, FindBlockOptions } from "mineflayer";
import type { Block } from "prismarine-block";
import { Vec3 } from "vec3";
import { bodyOf } from "../body.ts";
import { Heap } from "../heap.ts";
import type { Grid, Section } from "./grid.ts";
import { CRAFTED, OPAQUE } from "./states.ts";

type StateTest = (state: number) => boolean;

interface Located {
  section: Section;
  corner: Vec3;
  distanceSquared: number;
}

/** Positions of the blocks with one of these names, nearest to `from` first. */
export function blocksNamed(
  bot: Bot,
  names: ReadonlySet<string>,
  maxDistance: number,
  from = bot.entity.position,
) {
  const { states } = bodyOf(bot).grid;
  return visibleBlocks(bot, (state) => names.has(states.sample(state).name), from, maxDistance);
}

/** Mineflayer's `findBlocks`, complete within its range and much faster. */
export function findBlocks(bot: Bot, options: FindBlockOptions): Vec3[] {
  const { matching, useExtraInfo } = options;
  const { states } = bodyOf(bot).grid;
  const tests = [matching, useExtraInfo].filter((test) => typeof test === "function");
  const types = [matching].flat();
  const mayMatch: StateTest =
    typeof matching === "function"
      ? (state) => mightAccept(matching, states.sample(state))
      : (state) => types.includes(states.sample(state).type);
  return visibleBlocks(bot, mayMatch, options.point ?? bot.entity.position, options.maxDistance || 16)
    .filter((position) => {
      const block = tests.length > 0 && bot.blockAt(position);
      return tests.every((test) => block && test(block));
    })
    .take(options.count || 1)
    .toArray();
}

const NEEDS_A_PLACE = {
  get(): never {
    throw new Error("A palette entry has no place.");
  },
};
const PLACELESS = Object.fromEntries(
  ["position", "biome", "light", "skyLight", "entity"].map((key) => [key, NEEDS_A_PLACE]),
);

/** A test that asks where the block is cannot rule out a whole kind. */
function mightAccept(test: (block: Block) => boolean, sample: Block): boolean {
  try {
    return Boolean(test(Object.create(sample, PLACELESS)));
  } catch {
    return true;
  }
}

function visibleBlocks(bot: Bot, test: StateTest, from: Vec3, maxDistance: number): IteratorObject<Vec3> {
  bodyOf(bot).perception?.catchUp();
  return knownBlocks(bot, test, from, maxDistance);
}

/** Positions of the blocks that the bot knows of without looking again, nearest first. */
export function knownBlocks(
  bot: Bot,
  test: StateTest,
  from: Vec3,
  maxDistance: number,
): IteratorObject<Vec3> {
  const { grid, seeThroughWalls, perception } = bodyOf(bot);
  const centre = new Vec3(from.x, from.y, from.z).floor();
  const found = nearestFirst(
    grid,
    remembered(test, grid.states.count),
    centre,
    maxDistance,
    perception !== undefined,
  );
  if (perception) return found.filter((position) => perception.knows(position));
  return seeThroughWalls ? found : found.filter((position) => grid.isExposed(position));
}

/** Returns a function that tells, from the palettes alone, whether a block within a range may pass a test. */
export function mayBeAround(grid: Grid, from: Vec3, maxDistance: number): (test: StateTest) => boolean {
  const found = new Set<number>();
  for (const { section } of sectionsAround(grid, from.floored(), maxDistance)) {
    const kinds = kindsIn(section);
    if (!kinds) return () => true;
    for (const state of kinds) found.add(state);
  }
  const states = [...found];
  return (test) => states.some(test);
}

/** Undefined for a section with too many for a palette. */
function kindsIn({ data: { palette, value } }: Section): number[] | undefined {
  return palette ?? (value === undefined ? undefined : [value]);
}

function remembered(test: StateTest, stateCount: number): StateTest {
  const answers = new Int8Array(stateCount);
  return (state) => {
    if (answers[state] === 0) answers[state] = test(state) ? 1 : -1;
    return answers[state] > 0;
  };
}

function* nearestFirst(
  grid: Grid,
  test: StateTest,
  centre: Vec3,
  maxDistance: number,
  skipsBuried: boolean,
): Generator<Vec3> {
  const sections = sectionsAround(grid, centre, maxDistance);
  const found = new Heap<number>();
  for (const [number, located] of sections.entries()) {
    if (kindsIn(located.section)?.some(test) ?? true)
      scan(grid, located, number << 12, test, centre, maxDistance ** 2, found, skipsBuried);
    // What is nearer than the next section cannot be overtaken.
    const certain = sections[number + 1]?.distanceSquared ?? Infinity;
    while (found.lowestKey < certain) {
      const index = found.pop();
      yield sections[index >> 12].corner.offset(index & 15, (index >> 8) & 15, (index >> 4) & 15);
    }
  }
}

function scan(
  grid: Grid,
  located: Located,
  base: number,
  test: StateTest,
  centre: Vec3,
  limit: number,
  found: Heap<number>,
  skipsBuried: boolean,
) {
  const states = grid.statesOf(located.section);
  const { x, y, z } = located.corner.minus(centre);
  for (let index = 0; index < 4096; index++) {
    if (!test(states[index])) continue;
    const distanceSquared =
      (x + (index & 15)) ** 2 + (y + (index >> 8)) ** 2 + (z + ((index >> 4) & 15)) ** 2;
    if (distanceSquared <= limit && !(skipsBuried && isBuried(grid, states, index)))
      found.push(distanceSquared, base | index);
  }
}

/** A quick test that rules out most of the rock. It is false for the cells on a section's sides. */
function isBuried(grid: Grid, states: Uint16Array, index: number): boolean {
  const isInner = (along: number) => along > 0 && along < 15;
  if (!(isInner(index & 15) && isInner((index >> 4) & 15) && isInner(index >> 8))) return false;
  const isRock = (grid.states.flags(states[index]) & (OPAQUE | CRAFTED)) === OPAQUE;
  return isRock && AROUND.every((step) => states[index + step] === states[index]);
}

const AROUND = [1, -1, 16, -16, 256, -256];

/** No server sends chunks farther away. */
const FARTHEST = 33 * 16;

function sectionsAround(grid: Grid, centre: Vec3, maxDistance: number): Located[] {
  const radius = Math.ceil(Math.min(maxDistance, FARTHEST));
  const gap = (from: number, low: number) => Math.max(low - from, from - low - 15, 0) ** 2;
  const located: Located[] = [];
  for (let x = (centre.x - radius) & ~15; x <= centre.x + radius; x += 16) {
    for (let z = (centre.z - radius) & ~15; z <= centre.z + radius; z += 16) {
      for (const [level, section] of grid.sections(x >> 4, z >> 4)?.entries() ?? []) {
        const y = grid.minY + level * 16;
        const distanceSquared = gap(centre.x, x) + gap(centre.y, y) + gap(centre.z, z);
        if (distanceSquared <= radius ** 2)
          located.push({ section, corner: new Vec3(x, y, z), distanceSquared });
      }
    }
  }
  return located.sort((a, b) => a.distanceSquared - b.distanceSquared);
}
