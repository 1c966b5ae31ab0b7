/** How each block state is drawn: its form, its textures and its light. */
import type { Block } from "prismarine-block";
import { type States, WATER as WET } from "../body/senses/states.ts";
import { type Paint, paintOf } from "./blockColours.ts";
import { type Pattern, texture } from "./textures.ts";

/** The forms. A `SPRITE` is two crossed sheets, and the last two end a ray with no block. */
export const [NOTHING, CUBE, BOXES, SPRITE, WATER, UNSEEN, UNLOADED] = [0, 1, 2, 3, 4, 5, 6];
/** A cell's code is one of these three, or its state plus `FIRST_STATE`. */
export const [EMPTY_CELL, UNSEEN_CELL, UNLOADED_CELL, FIRST_STATE] = [1, 2, 3, 4];

export interface Appearance {
  form: number;
  side: Uint8ClampedArray;
  top: Uint8ClampedArray;
  /** Six numbers a box, as in a collision shape. */
  boxes: Float64Array;
  /** The share of the light behind it that passes. */
  clearness: number;
  /** A cube that neither sight nor light passes. */
  isOpaque: boolean;
  /** It has no holes or thin parts, and nothing shows through it. */
  isBroad: boolean;
  isLeaves: boolean;
  isOre: boolean;
  isWet: boolean;
  /** From 0 to 15. */
  light: number;
}

export const INVISIBLE = /^((\w+_)?air|barrier|light|structure_void|moving_piston)$/;
const UNKNOWN_BLOCK: Paint = { pattern: "tile", colour: 0x909090, accent: 0 };
const CLEAR = /stained_glass|tinted_glass|^(ice|frosted_ice|nether_portal|slime_block|honey_block)$/;
const FLAT = /rail$|pressure_plate$|^(redstone_wire|tripwire|leaf_litter|frogspawn|pink_petals|wildflowers)$/;
const SPRITES: Pattern[] = ["blades", "stalks", "bush", "flower", "mushroom", "spike", "flame"];
const WITH_HOLES: Pattern[] = ["pane", "bars", "ladder", "creeper"];
const WHOLE = [0, 0, 0, 1, 1, 1];
const SHEET = 1 / 16;
// biome-ignore format: a table
const SHEETS: Record<string, number[]> = {
  west: [0, 0, 0, SHEET, 1, 1], east: [1 - SHEET, 0, 0, 1, 1, 1], north: [0, 0, 0, 1, 1, SHEET],
  south: [0, 0, 1 - SHEET, 1, 1, 1], down: [0, 0, 0, 1, SHEET, 1], up: [0, 1 - SHEET, 0, 1, 1, 1],
};
const STEPS: Record<string, number[]> = { west: [-1, 0], east: [1, 0], north: [0, -1], south: [0, 1] };

export class Appearances {
  private readonly states: States;
  private readonly byCode: (Appearance | undefined)[];
  private readonly textures = new Map<string, Uint8ClampedArray>();

  constructor(states: States) {
    this.states = states;
    this.byCode = new Array(FIRST_STATE + states.count).fill(undefined);
    const air = this.describe(0);
    this.byCode[EMPTY_CELL] = air;
    this.byCode[UNSEEN_CELL] = { ...air, form: UNSEEN, isOpaque: true, isBroad: true };
    this.byCode[UNLOADED_CELL] = { ...air, form: UNLOADED };
  }

  of(code: number): Appearance {
    return this.byCode[code] ?? this.learn(code);
  }

  private learn(code: number): Appearance {
    const appearance = this.describe(code - FIRST_STATE);
    this.byCode[code] = appearance;
    return appearance;
  }

  private describe(state: number): Appearance {
    const block = this.states.sample(state);
    const { name } = block;
    const properties = block.getProperties();
    let { pattern, colour, accent } = paintOf(name) ?? UNKNOWN_BLOCK;
    if (name === "wheat" && Number(properties.age) < 7) [pattern, colour] = ["blades", 0x6ca434];
    if (pattern === "flower" && properties.half === "lower") pattern = "stalks";
    if (pattern === "oven" && properties.lit) accent = 0xffa030;
    const boxes = boxesOf(block);
    let form = String(boxes) === String(WHOLE) ? CUBE : BOXES;
    if (SPRITES.includes(pattern) && !FLAT.test(name)) form = SPRITE;
    if (name === "water" || name === "bubble_column") form = WATER;
    if (INVISIBLE.test(name)) form = NOTHING;
    const side = this.texture(pattern, colour, accent);
    let top = side;
    if (pattern === "turf" || pattern === "torch") top = this.texture("plain", accent, accent);
    if (pattern === "oven" || pattern === "crate") top = this.texture("tile", colour, accent);
    if (/_(log|stem)$/.test(name) && properties.axis === "y") top = this.texture("rings", colour, accent);
    const clearness = CLEAR.test(name) ? 0.4 : 0;
    const { emitLight } = this.states.registry.blocksByName[name];
    const isDense = clearness === 0 && !WITH_HOLES.includes(pattern);
    return {
      form,
      side,
      top,
      boxes: Float64Array.from(boxes.flat()),
      clearness,
      isOpaque: form === CUBE && isDense,
      isBroad: (form === CUBE || form === BOXES) && isDense && !FLAT.test(name) && boxes.every(isBroad),
      isLeaves: name.endsWith("_leaves"),
      isOre: pattern === "ore",
      isWet: form === WATER || (this.states.flags(state) & WET) !== 0,
      // The game's data gives only the light of a block's default state.
      light: properties.lit === false ? 0 : emitLight || (properties.lit ? 10 : 0),
    };
  }

  private texture(pattern: Pattern, colour: number, accent: number): Uint8ClampedArray {
    const key = `${pattern} ${colour} ${accent}`;
    const made = this.textures.get(key) ?? texture(pattern, colour, accent);
    this.textures.set(key, made);
    return made;
  }
}

const isBroad = (box: number[]) => [0, 1, 2].filter((axis) => box[axis + 3] - box[axis] >= 0.5).length > 1;

/** The collision shape, but for blocks that have none or look otherwise. */
function boxesOf(block: Block): number[][] {
  const { name, shapes } = block;
  const properties = block.getProperties();
  const sides = Object.keys(SHEETS).filter((side) => properties[side] === true);
  if (/^(lava|powder_snow|soul_sand|mud|end_gateway|cobweb)$/.test(name)) return [WHOLE];
  if (name === "snow") return [[0, 0, 0, 1, Number(properties.layers) / 8, 1]];
  if (name === "end_portal") return [[0, 0, 0, 1, 0.75, 1]];
  if (name === "nether_portal")
    return [properties.axis === "x" ? [0, 0, 0.4, 1, 1, 0.6] : [0.4, 0, 0, 0.6, 1, 1]];
  if (FLAT.test(name)) return [SHEETS.down];
  if (name.endsWith("_fence")) return fence(sides);
  if (shapes.length > 0) return shapes.map((box) => box.map((edge) => Math.min(1, Math.max(0, edge))));
  if (sides.length > 0) return sides.map((side) => SHEETS[side]);
  const [east, south] = (name.includes("wall_") && STEPS[String(properties.facing)]) || [0, 0];
  const [x, z] = [0.5 - 0.42 * east, 0.5 - 0.42 * south];
  if (name.endsWith("torch")) return [[x - 0.07, 0, z - 0.07, x + 0.07, 0.65, z + 0.07]];
  if (!/(sign|banner)$/.test(name)) return [[0.35, 0, 0.35, 0.65, 0.2, 0.65]];
  return [east === 0 ? [0.1, 0.3, z - 0.05, 0.9, 0.9, z + 0.05] : [x - 0.05, 0.3, 0.1, x + 0.05, 0.9, 0.9]];
}

function fence(sides: string[]): number[][] {
  const span = (step: number) => [step < 0 ? 0 : 0.44, step > 0 ? 1 : 0.56];
  const rails = sides.flatMap((side) => {
    const [[x1, x2], [z1, z2]] = STEPS[side].map(span);
    return [0.37, 0.75].map((y) => [x1, y, z1, x2, y + 0.19, z2]);
  });
  return [[0.375, 0, 0.375, 0.625, 1, 0.625], ...rails];
}
