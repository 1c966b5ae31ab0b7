/** The shape of a vein: a row of spheres ("beads") along a short line, sized as in vanilla. */
import type { OreFeature } from "../../gamedata/ores.ts";
import { between, type Roll } from "./chance.ts";
import { blockIndex, MIN_Y } from "./column.ts";
import type { Draft } from "./relief.ts";

const LARGEST = 64;

export function shapeOf(size: number) {
  if (size > LARGEST) throw new RangeError(`A vein's size is at most ${LARGEST}`);
  return {
    size,
    /** By bead: a vein is thickest in the middle. */
    swell: Float64Array.from({ length: size }, (_, bead) => Math.sin(Math.PI * (bead / size)) + 1),
    /** No block of a vein lies farther than this from where it starts. */
    reach: Math.ceil((size * 3) / 16) + 1,
  };
}
type Shape = ReturnType<typeof shapeOf>;

export function depthOf(
  { minY, maxY, spread }: Pick<OreFeature, "minY" | "maxY" | "spread">,
  roll: Roll,
): number {
  const share = spread === "uniform" ? roll() : (roll() + roll()) / 2;
  return minY + Math.floor(share * (maxY - minY + 1));
}

type Target = Pick<Draft, "blocks" | "chunkX" | "chunkZ" | "summit">;

/** No block of a vein lies this far above or below where it starts. */
const HALF_HEIGHT = 8;

/** The bits of a row from an x on, by that x plus 16. A table spares the branches at the chunk's sides. */
const EAST_FROM = Uint16Array.from(
  { length: 48 },
  (_, index) => 0xffff << Math.min(Math.max(index - 16, 0), 16),
);

// Scratch space. Each bead is its x, y, z and radius. A row has a bit for each x of the chunk, and lies at 16 y + z.
const beads = new Float64Array(4 * LARGEST);
const rows = new Uint16Array(2 * HALF_HEIGHT * 16);

/** Draws as much of a vein as lies in the chunk. `becomes` is by state id, and zero leaves a block alone. */
export function drawVein(
  target: Target,
  vein: Shape & { becomes: Uint16Array },
  x: number,
  y: number,
  z: number,
  roll: Roll,
  isLeftOut?: (x: number, y: number, z: number) => boolean,
): void {
  const { blocks, chunkX, chunkZ } = target;
  const { becomes } = vein;
  const floor = y - HALF_HEIGHT;
  const end = stringBeads(vein, x, y, z, roll);
  let layers = 0;
  for (let at = 0; at < end; at += 4) layers |= markBead(target, at, floor);
  for (; layers !== 0; layers &= layers - 1) {
    const layer = 31 - Math.clz32(layers & -layers);
    for (let south = 0; south < 16; south++) {
      const first = blockIndex(0, floor + layer, south);
      for (let left = rows[layer * 16 + south]; left !== 0; left &= left - 1) {
        const east = 31 - Math.clz32(left & -left);
        const state = becomes[blocks[first + east]];
        if (state !== 0 && !isLeftOut?.(chunkX * 16 + east, floor + layer, chunkZ * 16 + south))
          blocks[first + east] = state;
      }
      rows[layer * 16 + south] = 0;
    }
  }
}

/** Fills `beads`, and returns where they end. */
function stringBeads({ size, swell }: Shape, x: number, y: number, z: number, roll: Roll): number {
  const angle = roll() * Math.PI;
  const east = (Math.sin(angle) * size) / 8;
  const south = (Math.cos(angle) * size) / 8;
  const start = y + between(roll, -2, 0);
  const rise = y + between(roll, -2, 0) - start;
  let end = 0;
  for (let bead = 0; bead < size; bead++) {
    const share = bead / size;
    const radius = ((swell[bead] * roll() * size) / 16 + 1) / 2;
    const nextX = x + east * (1 - 2 * share);
    const nextY = start + rise * share;
    const nextZ = z + south * (1 - 2 * share);
    // Most beads of a large vein lie inside a neighbour, and drawing them would change nothing.
    let isHeld = false;
    for (; end > 0; end -= 4) {
      const spare = radius - beads[end - 1];
      const apartX = nextX - beads[end - 4];
      const apartY = nextY - beads[end - 3];
      const apartZ = nextZ - beads[end - 2];
      if (spare * spare <= apartX * apartX + apartY * apartY + apartZ * apartZ) break;
      isHeld = spare < 0;
      if (isHeld) break;
    }
    if (isHeld) continue;
    beads[end++] = nextX;
    beads[end++] = nextY;
    beads[end++] = nextZ;
    beads[end++] = radius;
  }
  return end;
}

/** Sets the bits of `rows` that a bead covers, and returns a bit for each layer above `floor` that it may reach. */
function markBead({ chunkX, chunkZ, summit }: Target, at: number, floor: number): number {
  const middleX = beads[at];
  const middleY = beads[at + 1];
  const middleZ = beads[at + 2];
  const radius = beads[at + 3];
  const west = chunkX * 16;
  const north = chunkZ * 16;
  if (middleX + radius < west || middleX - radius > west + 16) return 0;
  // Whole numbers (`| 0`) keep the loops out of floating point.
  const bottom = Math.max(MIN_Y, Math.ceil(middleY - radius - 0.5) | 0);
  const top = Math.min(summit, Math.floor(middleY + radius - 0.5) | 0);
  const first = Math.max(north, Math.ceil(middleZ - radius - 0.5) | 0);
  const last = Math.min(north + 15, Math.floor(middleZ + radius - 0.5) | 0);
  if (first > last || bottom > top) return 0;
  for (let y = bottom; y <= top; y++) {
    const up = y + 0.5 - middleY;
    const disc = radius * radius - up * up;
    for (let z = first; z <= last; z++) {
      const across = z + 0.5 - middleZ;
      const room = disc - across * across;
      if (room <= 0) continue;
      const half = Math.sqrt(room);
      const from = (Math.ceil(middleX - half - 0.5) | 0) - west;
      const to = (Math.floor(middleX + half - 0.5) | 0) - west;
      rows[(y - floor) * 16 + z - north] |= EAST_FROM[from + 16] & ~EAST_FROM[to + 17];
    }
  }
  return (2 << (top - floor)) - (1 << (bottom - floor));
}
