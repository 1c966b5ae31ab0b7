/** Reads block states straight from the bot's chunk sections, without building a Block for each. */
import type { Bot } from "mineflayer";
import type { Block } from "prismarine-block";
import type { Dimension } from "../../dimension.ts";
import { FLOOR, OPAQUE, OPEN, States, TREE, UNLOADED, WATER } from "./states.ts";

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** What this needs of prismarine-chunk's sections, from 1.18 on. */
export interface Section {
  data: { get(index: number): number; palette?: number[]; value?: number; data?: PackedValues };
  solidBlockCount: number;
  set(cell: Point, state: number): void;
}

/** Each 64-bit word is its low half and then its high half. No value spans two words. */
interface PackedValues {
  data: Uint32Array;
  bitsPerValue: number;
}

interface Column {
  x: number;
  z: number;
  sections: Section[] | undefined;
  /** By section, as they are needed. */
  states: (Uint16Array | undefined)[];
}

export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Below first, as the likeliest support. */
export const FACES = [[0, -1, 0], ...SIDES.map(([x, z]) => [x, 0, z] as const), [0, 1, 0]] as const;

const NO_STATE = -1;

export function cellIndex(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

function unpack({ data }: Section): Uint16Array {
  const states = new Uint16Array(4096);
  const { value, palette, data: packed } = data;
  if (value !== undefined) return states.fill(value);
  if (!palette || !packed) return states.map((_, index) => data.get(index));
  const { data: halves, bitsPerValue: bits } = packed;
  const [mask, inWord] = [(1 << bits) - 1, Math.floor(64 / bits)];
  for (let index = 0, half = 0; index < 4096; half += 2) {
    let low = halves[half] | 0;
    let high = halves[half + 1] | 0;
    for (const end = Math.min(4096, index + inWord); index < end; index++) {
      states[index] = palette[low & mask];
      low = (low >>> bits) | (high << (32 - bits));
      high >>>= bits;
    }
  }
  return states;
}

export class Grid {
  readonly states: States;
  readonly dimension: Dimension;
  minY = 0;
  maxY = 0;
  /** Rises whenever a block or a chunk changes. */
  revision = 0;
  private readonly bot: Bot;
  /** A packed section takes several times as long to read. */
  private readonly unpacked = new WeakMap<Section, Uint16Array>();
  private readonly recent: (Column | undefined)[] = new Array(256).fill(undefined);

  constructor(bot: Bot, dimension: Dimension) {
    this.dimension = dimension;
    this.bot = bot;
    this.states = new States(bot.registry);
    this.forget();
    bot.on("chunkColumnLoad", () => this.forget());
    bot.on("chunkColumnUnload", () => this.forget());
    bot.on("respawn", () => this.forget());
    bot.prependListener("blockUpdate", (_, block) => this.noteChange(block?.position));
  }

  sections(chunkX: number, chunkZ: number): Section[] | undefined {
    return this.column(chunkX, chunkZ).sections;
  }

  sectionAt({ x, y, z }: Point): Section | undefined {
    return this.sections(x >> 4, z >> 4)?.[(y - this.minY) >> 4];
  }

  /** Changes the bot's own copy of a block, with no event. */
  overwrite(section: Section, { x, y, z }: Point, state: number): void {
    section.set({ x: x & 15, y: y & 15, z: z & 15 }, state);
    this.statesOf(section)[cellIndex(x, y, z)] = state;
    this.revision++;
  }

  /** A section's state ids, by `cellIndex`. */
  statesOf(section: Section): Uint16Array {
    let states = this.unpacked.get(section);
    if (!states) {
      states = unpack(section);
      this.unpacked.set(section, states);
    }
    return states;
  }

  /** Negative where nothing is loaded. */
  state(x: number, y: number, z: number): number {
    const { sections, states } = this.column(x >> 4, z >> 4);
    if (sections === undefined || y < this.minY) return NO_STATE;
    const level = (y - this.minY) >> 4;
    if (level >= sections.length) return 0;
    states[level] ??= this.statesOf(sections[level]);
    return states[level][cellIndex(x, y, z)];
  }

  flags(x: number, y: number, z: number): number {
    const state = this.state(x, y, z);
    return state < 0 ? UNLOADED : this.states.flags(state);
  }

  is(flags: number, { x, y, z }: Point, dy = 0): boolean {
    return (this.flags(x, y + dy, z) & flags) !== 0;
  }

  /** The block's kind, with no position. Air where nothing is loaded. */
  sample({ x, y, z }: Point, dy = 0): Block {
    return this.states.sample(Math.max(0, this.state(x, y + dy, z)));
  }

  /** Whether any of the six neighbours has one of these flags. */
  touches(flags: number, { x, y, z }: Point): boolean {
    return FACES.some(([dx, dy, dz]) => this.flags(x + dx, y + dy, z + dz) & flags);
  }

  isExposed({ x, y, z }: Point): boolean {
    return FACES.some(([dx, dy, dz]) => !(this.flags(x + dx, y + dy, z + dz) & (OPAQUE | UNLOADED)));
  }

  /**
   * The level of feet on the topmost ground, trees aside, or afloat on the topmost water. Under a bedrock roof, it
   * is that of the floor nearest to the bot's own height.
   */
  groundLevel(x: number, z: number): number | undefined {
    const { roofY } = this.dimension;
    if (roofY !== undefined) return this.nearestFloor(x, z, roofY);
    const highest = this.sections(x >> 4, z >> 4)?.findLastIndex((section) => section.solidBlockCount > 0);
    for (let y = this.minY + (highest ?? -1) * 16 + 15; y >= this.minY; y--) {
      const flags = this.flags(x, y, z);
      if (flags & WATER) return y;
      if ((flags & (FLOOR | TREE)) === FLOOR) return y + 1;
    }
    return undefined;
  }

  private nearestFloor(x: number, z: number, roofY: number): number | undefined {
    const own = Math.floor(this.bot.entity.position.y);
    for (let step = 0; step < 2 * roofY; step++) {
      const y = own + (step % 2 === 0 ? step / 2 : -(step + 1) / 2);
      const hasRoom = y < roofY && this.flags(x, y, z) & this.flags(x, y + 1, z) & OPEN;
      if (hasRoom && (this.flags(x, y - 1, z) & (FLOOR | TREE)) === FLOOR) return y;
    }
    return undefined;
  }

  private column(chunkX: number, chunkZ: number): Column {
    const slot = ((chunkX & 15) << 4) | (chunkZ & 15);
    let column = this.recent[slot];
    if (column === undefined || column.x !== chunkX || column.z !== chunkZ) {
      const loaded = this.bot.world.getColumn(chunkX, chunkZ) as { sections?: unknown } | undefined;
      const sections = loaded?.sections as Section[] | undefined;
      column = { x: chunkX, z: chunkZ, sections, states: new Array(sections?.length ?? 0).fill(undefined) };
      this.recent[slot] = column;
    }
    return column;
  }

  private noteChange(position: Point | undefined): void {
    this.revision++;
    if (!position) return;
    const { x, y, z } = position;
    const section = this.sectionAt(position);
    const states = section && this.unpacked.get(section);
    if (states) states[cellIndex(x, y, z)] = section.data.get(cellIndex(x, y, z));
  }

  private forget(): void {
    const { minY = 0, height = 256 } = this.bot.game as { minY?: number; height?: number };
    this.minY = minY;
    this.maxY = minY + height - 1;
    this.recent.fill(undefined);
    this.revision++;
  }
}
