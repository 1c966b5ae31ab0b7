/** Counts the blocks around the bot, from state ids, without making a Block for each. */
import type { Bot } from "mineflayer";
import type { Sighting } from "../wire/bot.ts";
import { bodyOf } from "./body/body.ts";
import { cellIndex, type Grid } from "./body/senses/grid.ts";
import { isInCavern } from "./body/senses/surface.ts";

export const SIGHT = 32;

/** One block wider than sight, to tell whether the outermost blocks are exposed. */
const REACH = SIGHT + 1;
const SIDE = 2 * REACH + 1;
const UNLOADED = 0xffff;
const NEIGHBOURS = [1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE];

/** State ids, by y, z and x. */
const cube = new Uint16Array(SIDE ** 3);
/** By state id, counted from 1. */
const placeInTally = new Uint16Array(UNLOADED);

export function surveyBlocks(bot: Bot, seeThroughWalls: boolean): Record<string, Sighting> {
  const { blocksByStateId } = bot.registry;
  const centre = bot.entity.position.floored();
  const { grid, perception } = bodyOf(bot);
  fillCube(grid, centre.x - REACH, centre.y - REACH, centre.z - REACH);
  const isClear = (state: number) => {
    const block = blocksByStateId[state];
    return block !== undefined && (block.transparent || block.boundingBox === "empty");
  };
  const isExposed = (cell: number) => NEIGHBOURS.some((step) => isClear(cube[cell + step]));
  const positionOf = (cell: number) => ({
    x: centre.x + (cell % SIDE) - REACH,
    y: centre.y + Math.floor(cell / SIDE ** 2) - REACH,
    z: centre.z + (Math.floor(cell / SIDE) % SIDE) - REACH,
  });
  const isKnown = perception && ((cell: number) => isExposed(cell) && perception.knows(positionOf(cell)));

  const seen: Record<string, Sighting> = {};
  for (const { state, count, cell, squared } of tally(isKnown ?? (seeThroughWalls ? null : isExposed))) {
    const name = blocksByStateId[state]?.name;
    if (!name || name === "cave_air" || name === "void_air") continue;
    const { x, y, z } = positionOf(cell);
    const distance = Math.round(Math.sqrt(squared) * 10) / 10;
    const total = count + (seen[name]?.count ?? 0);
    if (!seen[name] || distance < seen[name].distance) {
      seen[name] = {
        count,
        nearest: [x, y, z],
        distance,
      };
    }
    seen[name].count = total;
  }
  return seen;
}

/** For each state in sight, in the order of meeting them: how many there are, and the nearest. */
function tally(isVisible: ((cell: number) => boolean) | null) {
  const found: { state: number; count: number; cell: number; squared: number }[] = [];
  placeInTally.fill(0);
  for (let y = -SIGHT; y <= SIGHT; y++) {
    for (let z = -SIGHT; z <= SIGHT; z++) {
      const across = y * y + z * z;
      if (across > SIGHT * SIGHT) continue;
      const width = Math.sqrt(SIGHT * SIGHT - across) | 0;
      const middle = ((y + REACH) * SIDE + z + REACH) * SIDE + REACH;
      for (let from = 0 - width, to = from; from <= width; from = ++to) {
        const state = cube[middle + from];
        if (!isVisible) while (to < width && cube[middle + to + 1] === state) to++;
        if (state === 0 || state === UNLOADED || (isVisible && !isVisible(middle + from))) continue;
        const x = Math.max(from, Math.min(to, 0));
        const squared = x * x + across;
        placeInTally[state] ||= found.push({ state, count: 0, cell: middle + x, squared });
        const entry = found[placeInTally[state] - 1];
        entry.count += to - from + 1;
        if (squared >= entry.squared) continue;
        entry.cell = middle + x;
        entry.squared = squared;
      }
    }
  }
  return found;
}

function fillCube(grid: Grid, left: number, bottom: number, back: number): void {
  cube.fill(UNLOADED);
  for (let chunkX = left >> 4; chunkX <= (left + SIDE - 1) >> 4; chunkX++) {
    for (let chunkZ = back >> 4; chunkZ <= (back + SIDE - 1) >> 4; chunkZ++) {
      const sections = grid.sections(chunkX, chunkZ);
      const [fromX, toX] = [Math.max(left, chunkX * 16), Math.min(left + SIDE, chunkX * 16 + 16)];
      const [fromZ, toZ] = [Math.max(back, chunkZ * 16), Math.min(back + SIDE, chunkZ * 16 + 16)];
      for (let y = bottom; y < bottom + SIDE; y++) {
        const section = sections?.[(y - grid.minY) >> 4];
        if (!section) continue;
        const states = grid.statesOf(section);
        for (let z = fromZ; z < toZ; z++) {
          const row = ((y - bottom) * SIDE + z - back) * SIDE - left;
          const first = cellIndex(0, y, z);
          for (let x = fromX; x < toX; x++) cube[row + x] = states[first | (x & 15)];
        }
      }
    }
  }
}

/**
 * Whether most columns nearby have ground overhead. That holds in a shaft too, and not under a tree or a
 * roof. The Nether is all under a roof, so there it means in a tunnel.
 */
export function isUnderground(bot: Bot): boolean {
  const { grid, dimension } = bodyOf(bot);
  if (dimension.roofY !== undefined) return !isInCavern(grid, bot.entity.position.floored());
  const { blocksByStateId } = bot.registry;
  const head = bot.entity.position.floored().offset(0, 1, 0);
  const isCovered = (dx: number, dz: number) => {
    let cover = 0;
    for (let dy = 1; dy <= 96 && cover < 2; dy++) {
      const block = blocksByStateId[bot.world.getBlockStateId(head.offset(dx, dy, dz))];
      if (block?.boundingBox === "block" && !block.transparent && !/_(leaves|log)$/.test(block.name)) cover++;
    }
    return cover === 2;
  };
  const offsets = [-2, 0, 2];
  return offsets.flatMap((dx) => offsets.filter((dz) => isCovered(dx, dz))).length > 5;
}
