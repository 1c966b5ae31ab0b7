/** What each block state means to a body, as bit flags that are worked out on first sight. */
import type { Bot } from "mineflayer";
import loadBlock, { type Block } from "prismarine-block";
import { isCrafted } from "./crafted.ts";

/** A body can be in it unharmed. */
export const OPEN = 1;
/** So low that feet in this cell stand on it: carpet, shallow snow. */
export const THIN = 2;
/** Feet in the cell above stand on it. */
export const FLOOR = 4;
export const WATER = 8;
export const LAVA = 16;
export const CLIMBABLE = 32;
export const FALLS = 64;
export const DOOR = 128;
/** A placed block takes its place. */
export const REPLACEABLE = 256;
/** It hides the faces of its neighbours. */
export const OPAQUE = 512;
export const AIR = 1024;
/** It grows on the ground and is no part of it. */
export const TREE = 2048;
export const UNLOADED = 4096;
/** A shut trapdoor that a hand can open. */
export const HATCH = 1 << 13;
/** An open trapdoor or iron door. A body can be in its cell, but cannot cross the side that it stands along. */
export const PANEL = 1 << 14;
/** Water that is not a source. It pushes, and drains once it is cut off. */
export const FLOWING = 1 << 15;
/** A solid block that holds water. */
export const SOAKED = 1 << 16;
/** Of a kind that people make or plant. */
export const CRAFTED = 1 << 17;
export const FARMLAND = 1 << 18;
/** It is not OPEN, so no route leads into it, and a body that is in one can walk out. */
export const PORTAL = 1 << 19;
export const FLAME = 1 << 20;
/** It stops a body, but fireballs and looks get past it. */
export const RAILING = 1 << 21;
const KNOWN = 1 << 22;

const HARMFUL =
  /^(lava|(soul_)?(camp)?fire|cactus|magma_block|cobweb|powder_snow|sweet_berry_bush|wither_rose|pointed_dripstone|big_dripleaf)$/;

const BY_NAME: [flag: number, names: RegExp][] = [
  [WATER, /^(water|bubble_column|(tall_)?seagrass|kelp(_plant)?)$/],
  [LAVA, /^lava$/],
  [FLAME, /^(soul_)?fire$/],
  [RAILING, /_(fence|bars)$/],
  [PORTAL, /^(nether_portal|end_portal|end_gateway)$/],
  [CLIMBABLE | OPEN, /^(ladder|vine|scaffolding|(cave|twisting|weeping)_vines(_plant)?)$/],
  [FLOOR, /^scaffolding$/],
  [FARMLAND, /^farmland$/],
  [FALLS, /^((red_|suspicious_)?sand|(suspicious_)?gravel|.*_concrete_powder|.*anvil)$/],
  [DOOR | OPEN, /^(?!iron_).*_(door|fence_gate)$/],
  [AIR, /^(\w+_)?air$/],
  [
    REPLACEABLE,
    /^((\w+_)?air|water|lava|fire|((short|tall)_)?grass|(large_)?fern|dead_bush|(tall_)?seagrass|vine)$/,
  ],
  [TREE, /_(leaves|log|mushroom_block)$|^(mushroom_stem|mangrove_roots)$/],
];

const THIN_HEIGHT = 0.2;
/** The facing of a ladder or an open trapdoor along each of the grid's SIDES. */
const PANEL_FACINGS = ["west", "north", "east", "south"];

export class States {
  readonly count: number;
  private readonly table: Uint32Array;
  private readonly samples = new Map<number, Block>();
  readonly registry: Bot["registry"];
  private readonly Block: typeof Block;

  constructor(registry: Bot["registry"]) {
    this.registry = registry;
    this.Block = loadBlock(registry);
    this.count = Math.max(...registry.blocksArray.map((block) => block.maxStateId ?? 0)) + 1;
    this.table = new Uint32Array(this.count);
  }

  flags(state: number): number {
    return this.table[state] || this.learn(state);
  }

  /** A shared block of this state, with no position. */
  sample(state: number): Block {
    let block = this.samples.get(state);
    if (!block) {
      block = this.Block.fromStateId(state, 0);
      this.samples.set(state, block);
    }
    return block;
  }

  /** The height of its collision shape. */
  top(state: number): number {
    let top = 0;
    for (const shape of this.sample(state).shapes) top = Math.max(top, shape[4]);
    return top;
  }

  /** Which of the grid's SIDES a ladder, a door or a trapdoor stands along when upright, or else -1. */
  panelSide(state: number): number {
    const block = this.sample(state);
    if (this.flags(state) & HATCH) return PANEL_FACINGS.indexOf(String(block.getProperties().facing));
    if (block.shapes.length !== 1) return -1;
    const [x1, , z1, x2, , z2] = block.shapes[0];
    return [x1 > 0.8, z1 > 0.8, x2 < 0.2, z2 < 0.2].indexOf(true);
  }

  private learn(state: number): number {
    const block = this.sample(state);
    const top = this.top(state);
    let flags = KNOWN;
    for (const [flag, names] of BY_NAME) if (names.test(block.name)) flags |= flag;
    const { open, level, drag, bottom } = block.getProperties();
    if (open && /_trapdoor$|^iron_door$/.test(block.name)) flags |= PANEL | OPEN;
    else if (/^(?!iron_).*_trapdoor$/.test(block.name)) flags |= HATCH;
    if (block.name === "scaffolding" && bottom) flags |= THIN;
    if (block.name === "water" && Number(level) > 0) flags |= FLOWING;
    if (block.isWaterlogged) flags |= top === 0 || flags & OPEN ? WATER : SOAKED;
    if (isCrafted(this.registry, block.name)) flags |= CRAFTED;
    if (block.name === "snow" && top === 0) flags |= REPLACEABLE;
    if (!block.transparent && top === 1) flags |= OPAQUE;
    // A bubble column over magma drags a swimmer down.
    if (!(flags & (OPEN | PORTAL)) && !HARMFUL.test(block.name) && !drag) {
      const coversCentre = block.shapes.some(
        (s) => s[4] === top && s[0] < 0.5 && s[3] >= 0.5 && s[2] < 0.7 && s[5] > 0.3,
      );
      if (top === 0) flags |= OPEN;
      else if (top < THIN_HEIGHT) flags |= THIN;
      else if (top <= 1 && (coversCentre || block.name.endsWith("_stairs"))) flags |= FLOOR;
    }
    this.table[state] = flags;
    return flags;
  }
}
