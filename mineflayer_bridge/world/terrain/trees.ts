/** The shape of each tree, for the generator and for saplings. */
import { between, type Roll } from "./chance.ts";
import { stateId } from "./states.ts";

export interface Timber {
  /** Places are counted from the foot of the trunk. Wood displaces foliage; foliage fills only air. */
  wood(x: number, y: number, z: number, state: number): void;
  foliage(x: number, y: number, z: number, state: number): void;
}

/** How far a tree can reach sideways from its foot. */
export const TREE_REACH = 7;

function species(name: string) {
  return { log: stateId(`${name}_log`), leaves: stateId(`${name}_leaves`, { distance: 1 }) };
}

const [OAK, BIRCH, SPRUCE, JUNGLE, ACACIA, DARK_OAK, CHERRY] = [
  "oak",
  "birch",
  "spruce",
  "jungle",
  "acacia",
  "dark_oak",
  "cherry",
].map(species);
type Species = typeof OAK;

/** Each side of a block, and what clings to the block from there. */
const SIDES = [
  { x: 1, z: 0, inward: "west" },
  { x: -1, z: 0, inward: "east" },
  { x: 0, z: 1, inward: "north" },
  { x: 0, z: -1, inward: "south" },
].map(({ x, z, inward }) => ({
  x,
  z,
  vine: stateId("vine", { [inward]: true }),
  cocoa: [0, 1, 2].map((age) => stateId("cocoa", { facing: inward, age })),
}));
const MUSHROOM_STEM = stateId("mushroom_stem");
const RED_CAP = stateId("red_mushroom_block");
const BROWN_CAP = stateId("brown_mushroom_block");

function trunk(tree: Timber, log: number, height: number, width = 1): void {
  for (let y = 0; y < height; y++) {
    for (let part = 0; part < width * width; part++) tree.wood(part & 1, y, part >> 1, log);
  }
}

/** A round layer. A centre between blocks suits a trunk that is two wide. */
function disc(
  tree: Timber,
  state: number,
  centreX: number,
  y: number,
  centreZ: number,
  radius: number,
): void {
  for (let x = Math.ceil(centreX - radius); x <= centreX + radius; x++) {
    for (let z = Math.ceil(centreZ - radius); z <= centreZ + radius; z++) {
      if ((x - centreX) ** 2 + (z - centreZ) ** 2 <= radius * radius) tree.foliage(x, y, z, state);
    }
  }
}

/** Layers of the given radii, from `y` upward. */
function crown(tree: Timber, state: number, x: number, y: number, z: number, radii: number[]): void {
  for (const [up, radius] of radii.entries()) disc(tree, state, x, y + up, z, radius);
}

function roundTree(tree: Timber, roll: Roll, { log, leaves }: Species, height: number, spread = 0): void {
  trunk(tree, log, height);
  crown(tree, leaves, 0, height - 3, 0, [
    2.3 + spread * 1.4,
    2.3 + spread * 1.4,
    1 + spread * 1.3,
    1 + spread * 1.3,
  ]);
  for (let corner = 0; corner < 12 && spread === 0; corner++) {
    const out = corner < 8 ? 2 : 1;
    if (roll() < 0.5)
      tree.foliage(corner & 1 ? out : -out, height - 3 + (corner >> 2), corner & 2 ? out : -out, leaves);
  }
}

/** Vines that hang from the sides of a crown whose edge is `out` blocks from the trunk. */
function drape(tree: Timber, roll: Roll, y: number, out: number): void {
  for (const { x, z, vine } of SIDES) {
    for (let along = -1; along <= 1; along++) {
      const length = roll() < 0.4 ? between(roll, 2, 4) : 0;
      for (let down = 0; down < Math.min(length, y + 1); down++) {
        tree.foliage(x * (out + 1) + z * along, y - down, z * (out + 1) + x * along, vine);
      }
    }
  }
}

function spruce(tree: Timber, roll: Roll): void {
  const height = between(roll, 6, 9);
  const widest = roll() < 0.5 ? 2.3 : 3.2;
  trunk(tree, SPRUCE.log, height);
  const radii = [0, 1, 0, 1, 2.3, 1, 2.3, widest, 1].slice(0, height - between(roll, 0, 1)).reverse();
  crown(tree, SPRUCE.leaves, 0, height + 2 - radii.length, 0, radii);
}

function jungle(tree: Timber, roll: Roll): void {
  const height = between(roll, 5, 11);
  roundTree(tree, roll, JUNGLE, height);
  const bearsCocoa = roll() < 0.2;
  for (const { x, z, vine, cocoa } of SIDES) {
    if (bearsCocoa && roll() < 0.4) tree.foliage(x, 1, z, cocoa[between(roll, 0, 2)]);
    for (let y = 0; y < height - 3; y++) if (roll() < 0.6) tree.foliage(x, y, z, vine);
  }
  drape(tree, roll, height - 3, 2);
}

/** Logs that climb outward from the trunk, with a crown at their end. */
function bough(
  tree: Timber,
  { log, leaves }: Species,
  side: number,
  y: number,
  length: number,
  radii: number[],
): void {
  const { x, z } = SIDES[side % 4];
  for (let step = 1; step <= length; step++) tree.wood(x * step, y + step, z * step, log);
  crown(tree, leaves, x * length, y + length, z * length, radii);
}

function acacia(tree: Timber, roll: Roll): void {
  const height = between(roll, 3, 5);
  const side = between(roll, 0, 3);
  trunk(tree, ACACIA.log, height);
  bough(tree, ACACIA, side, height - 1, between(roll, 1, 3), [3.7, 2]);
  if (roll() < 0.6) bough(tree, ACACIA, side + between(roll, 1, 3), height - 2, 2, [2.3, 1.5]);
}

function cherry(tree: Timber, roll: Roll): void {
  const height = between(roll, 4, 5);
  const side = between(roll, 0, 3);
  trunk(tree, CHERRY.log, height);
  bough(tree, CHERRY, side, height - 1, 2, [3.7, 3.7, 3.2, 2]);
  bough(tree, CHERRY, side ^ 1, height - 2, 3, [3.2, 3.7, 2.3]);
}

function giant(tree: Timber, { log, leaves }: Species, height: number, radii: number[]): void {
  trunk(tree, log, height, 2);
  crown(tree, leaves, 0.5, height + 1 - radii.length, 0.5, radii);
}

function mushroom(tree: Timber, roll: Roll, cap: number, radii: number[]): void {
  const height = between(roll, 4, 6);
  trunk(tree, MUSHROOM_STEM, height);
  crown(tree, cap, 0, height + 1 - radii.length, 0, radii);
}

export const TREES = {
  oak: (tree, roll) => roundTree(tree, roll, OAK, between(roll, 4, 6)),
  birch: (tree, roll) => roundTree(tree, roll, BIRCH, between(roll, 5, 7)),
  spruce,
  jungle,
  acacia,
  cherry,
  dark_oak: (tree, roll) => giant(tree, DARK_OAK, between(roll, 6, 8), [3.6, 4.4, 3.6, 1.6]),
  giant_jungle: (tree, roll) => giant(tree, JUNGLE, between(roll, 12, 26), [4.4, 3.6, 2.6]),
  jungle_bush(tree) {
    trunk(tree, JUNGLE.log, 1);
    crown(tree, OAK.leaves, 0, 0, 0, [2.3, 1.5, 0]);
  },
  swamp_oak(tree, roll) {
    const height = between(roll, 5, 8);
    roundTree(tree, roll, OAK, height, 1);
    drape(tree, roll, height - 3, 3);
  },
  red_mushroom: (tree, roll) => mushroom(tree, roll, RED_CAP, [2.3, 2.3, 1.5]),
  brown_mushroom: (tree, roll) => mushroom(tree, roll, BROWN_CAP, [3.7]),
} satisfies Record<string, (tree: Timber, roll: Roll) => void>;

export type TreeKind = keyof typeof TREES;

/** The kinds whose trunk is two blocks wide, reaching east and south of the foot. */
export const WIDE_TREES: ReadonlySet<TreeKind> = new Set(["dark_oak", "giant_jungle"]);
