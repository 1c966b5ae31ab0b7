import { Vec3 } from "vec3";
import { pickWeighted } from "../../../gamedata/dice.ts";
import { nearestFirst } from "../../blocks/footing.ts";
import { AIR } from "../../blocks/state.ts";
import { isWithinHeight } from "../../dimension.ts";
import type { Level } from "../../level.ts";
import type { Mechanic } from "../../mechanic.ts";

/** Along each axis, a jump is less likely the longer it is, and never this long. */
const LIMIT = { level: 16, vertical: 8 };

function roomsAround(level: Level, egg: Vec3): { cell: Vec3; weight: number }[] {
  const rises = Array.from({ length: 2 * LIMIT.vertical - 1 }, (_, index) => index + 1 - LIMIT.vertical);
  return nearestFirst(LIMIT.level - 1)
    .flatMap(([east, south]) => rises.map((up) => new Vec3(east, up, south)))
    .map((jump) => {
      const { x, y, z } = jump.abs();
      return { cell: egg.plus(jump), weight: (LIMIT.level - x) * (LIMIT.vertical - y) * (LIMIT.level - z) };
    })
    .filter(({ cell }) => isWithinHeight(level.dimension, cell.y) && level.block(cell).isAir);
}

/** The dragon's egg jumps away from a click of either button. It falls as sand does, so a torch under it gets it. */
export const dragonEgg: Mechanic = (level) => {
  function jump(position: Vec3): boolean {
    const egg = level.block(position);
    if (egg.name !== "dragon_egg") return false;
    const rooms = roomsAround(level, position);
    if (rooms.length === 0) return true;
    level.setBlock(position, AIR);
    level.setBlock(pickWeighted(level.random, rooms).cell, egg);
    return true;
  }

  return {
    useBlock: ({ position }) => jump(position),
    dodgesDig: (_, position) => jump(position),
  };
};
