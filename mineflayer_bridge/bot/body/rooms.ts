/** Chooses where a closed room is cheapest to make, by digging, by building or by both. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import { Vec3 } from "vec3";
import { isSheltered, seals } from "../evidence/shelter.ts";
import { bodyOf } from "./body.ts";
import { SPOIL } from "./inventory.ts";
import { COST } from "./path/costs.ts";
import { blocksApart } from "./path/goals.ts";
import { Rules } from "./path/rules.ts";
import { standingCell } from "./path/stride.ts";
import { supportOf } from "./place.ts";
import type { Point } from "./senses/grid.ts";
import { FALLS, FLOOR, LAVA, OPEN, REPLACEABLE, THIN, UNLOADED, WATER } from "./senses/states.ts";
import { bestTool } from "./tools.ts";

const HEIGHT = 2;
const SEARCH = { radius: 6, levels: [0, -1, 1, -2, -3, -4] };
/** After SPOIL, the cheapest first. */
const MATERIALS = [
  /^(coarse_dirt|mud|(red_)?sandstone|stone|deepslate|calcite|.*terracotta)$/,
  /_planks$/,
  /_log$/,
];
const YIELDS_MATERIAL = /^(grass_block|podzol|mycelium)$/;
const FURNITURE = /(chest|barrel|_table|furnace|smoker|_bed)$/;
const PLACING_TICKS = 6;
/** What it is worth to have one more player inside. */
const COMPANY = 400;
/** What it costs to have a monster in the room, or where a wall must go. */
const INTRUDER = 200;

/** A square room, two blocks high. Its shell has no edges or corners, as nothing gets in by those. */
export class Room {
  readonly inside: Vec3[] = [];
  /** Lowest first. */
  readonly shell: { cell: Vec3; flat: boolean }[] = [];
  readonly corner: Vec3;
  readonly size: number;

  constructor(corner: Vec3, size: number) {
    this.corner = corner;
    this.size = size;
    for (let y = -1; y <= HEIGHT; y++) {
      for (let x = -1; x <= size; x++) {
        for (let z = -1; z <= size; z++) {
          const flat = y < 0 || y === HEIGHT;
          const beyond = Number(flat) + Number(x < 0 || x === size) + Number(z < 0 || z === size);
          if (beyond === 0) this.inside.push(corner.offset(x, y, z));
          if (beyond === 1) this.shell.push({ cell: corner.offset(x, y, z), flat });
        }
      }
    }
  }

  has(cell: Vec3): boolean {
    return this.inside.some((each) => each.equals(cell));
  }

  nearestFloorCell({ x, z }: Point): Vec3 {
    const clamp = (value: number, low: number) => Math.max(low, Math.min(value, low + this.size - 1));
    return new Vec3(clamp(x, this.corner.x), this.corner.y, clamp(z, this.corner.z));
  }
}

export interface Site {
  room: Room;
  cost: number;
  /** Blocks to place, beyond those that are carried or that the digging yields. */
  lacking: number;
}

/** By the same test as an attempt's evidence. */
export function isEnclosed(bot: Bot): boolean {
  const { self, grid } = bodyOf(bot);
  const stateAt = ({ x, y, z }: Point) => (grid.state(x, y, z) < 0 ? null : grid.state(x, y, z));
  return isSheltered({ stateAt }, self.registry, self.entity.position);
}

/** Lower is used first. Negative for what is not built with. */
export function materialRank(name: string): number {
  const other = MATERIALS.findIndex((names) => names.test(name));
  return other < 0 ? SPOIL.indexOf(name) : SPOIL.length + other;
}

export function holesIn(bot: Bot, { shell }: Room): Vec3[] {
  const { self, grid } = bodyOf(bot);
  return shell.flatMap(({ cell, flat }) =>
    seals(self.registry, grid.state(cell.x, cell.y, cell.z), flat) ? [] : [cell],
  );
}

/** What must be dug out. Furniture stays where there is room beside it. */
export function clutterIn(bot: Bot, { inside, size }: Room): Vec3[] {
  const { grid } = bodyOf(bot);
  return inside.filter(
    (cell) => !grid.is(OPEN | THIN, cell) && !(size > 1 && FURNITURE.test(grid.sample(cell).name)),
  );
}

/** The cheapest site nearby, or failing that the one that lacks the fewest blocks. */
export function chooseSite(bot: Bot, size: number): Site | undefined {
  const surveyor = new Surveyor(bot);
  const start = standingCell(bot);
  const sites: Site[] = [];
  for (const dy of SEARCH.levels) {
    for (let dx = -SEARCH.radius - size + 1; dx <= SEARCH.radius; dx++) {
      for (let dz = -SEARCH.radius - size + 1; dz <= SEARCH.radius; dz++) {
        const site = surveyor.assess(new Room(start.offset(dx, dy, dz), size), start);
        if (site && site.cost < Infinity) sites.push(site);
      }
    }
  }
  return sites.sort((a, b) => a.lacking - b.lacking || a.cost - b.cost)[0];
}

/** Whether a player's body is in the way of a block. */
function overlaps(feet: Vec3, cell: Vec3): boolean {
  const { x, y, z } = feet.offset(-0.5, 0.4, -0.5).minus(cell);
  return Math.abs(x) < 0.82 && Math.abs(y) < 1.39 && Math.abs(z) < 0.82;
}

class Surveyor {
  private readonly bot: Bot;
  private readonly rules: Rules;
  private readonly carried: number;
  private readonly players: Vec3[];
  private readonly monsters: Entity[];
  private readonly yields = new Map<string, boolean>();

  constructor(bot: Bot) {
    const { self } = bodyOf(bot);
    this.bot = self;
    this.rules = new Rules(self);
    const stacks = self.inventory.items().filter((item) => materialRank(item.name) >= 0);
    this.carried = stacks.reduce((sum, item) => sum + item.count, 0);
    this.players = Object.values(self.players).flatMap(({ entity }) =>
      entity && entity !== self.entity ? [entity.position] : [],
    );
    this.monsters = Object.values(self.entities).filter(
      ({ kind, position }) =>
        kind === "Hostile mobs" && position.distanceTo(self.entity.position) < 2 * SEARCH.radius,
    );
  }

  assess(room: Room, start: Vec3): Site | undefined {
    const { grid } = bodyOf(this.bot);
    const unfit = (cell: Vec3) => grid.is(WATER | LAVA | UNLOADED, cell);
    if (room.inside.some(unfit) || room.shell.some(({ cell }) => unfit(cell))) return undefined;
    const entry = room.nearestFloorCell(start);
    const shaft = Array.from({ length: Math.max(0, start.y - entry.y - HEIGHT) }, (_, index) =>
      entry.offset(0, HEIGHT + index, 0),
    ).filter((cell) => !grid.is(OPEN, cell));
    const clutter = clutterIn(this.bot, room);
    const holes = holesIn(this.bot, room);
    const cavesIn = (cell: Vec3) =>
      cell.y > entry.y && grid.is(FALLS, cell, 1) && !shaft[0]?.equals(cell.offset(0, 1, 0));
    const isTaken = (cell: Vec3) => this.players.some((feet) => overlaps(feet, cell));
    if (!grid.is(FLOOR, entry, -1) || clutter.some(cavesIn) || holes.some(isTaken)) return undefined;
    if (shaft.some((cell) => grid.touches(WATER | LAVA, cell))) return undefined;

    const dug = [...shaft, ...clutter];
    const doorway = entry.equals(start) ? 0 : shaft.length > 0 ? 1 : HEIGHT;
    const blocks = Math.max(doorway, holes.length + Math.min(1, shaft.length) + this.propsFor(holes, entry));
    const inTheWay = holes.filter((cell) => !grid.is(REPLACEABLE, cell));
    const company = room.size > 1 ? this.players.filter((feet) => room.has(feet.floored())).length : 0;
    const cost =
      [...dug, ...inTheWay].reduce((sum, cell) => sum + this.digCost(cell), 0) +
      blocks * (PLACING_TICKS + COST.place / 8) +
      blocksApart(start, entry) * COST.walk * 2 +
      (shaft.length === 0 && holes.length < doorway ? 40 : 0) +
      (this.monsters.some(({ position }) => [entry, ...holes].some((cell) => overlaps(position, cell)))
        ? INTRUDER
        : 0) -
      company * COMPANY;
    const found = dug.filter((cell) => this.yieldsMaterial(cell)).length;
    return { room, cost, lacking: Math.max(0, blocks - this.carried - found) };
  }

  /** Extra blocks, outside the shell, that a roof or an overhanging wall is first placed against. */
  private propsFor(holes: Vec3[], entry: Vec3): number {
    const { grid } = bodyOf(this.bot);
    const roof = holes.filter((cell) => cell.y === entry.y + HEIGHT);
    const overhangs = holes.filter((cell) => cell.y === entry.y && !supportOf(grid, cell));
    return overhangs.length + Number(roof.length > 0 && !roof.some((cell) => supportOf(grid, cell)));
  }

  private digCost({ x, y, z }: Vec3): number {
    return this.rules.digCost(bodyOf(this.bot).grid.state(x, y, z), x, y, z);
  }

  private yieldsMaterial(cell: Vec3): boolean {
    const block = bodyOf(this.bot).grid.sample(cell);
    const known = this.yields.get(block.name);
    if (known !== undefined) return known;
    const useful = materialRank(block.name) >= 0 || YIELDS_MATERIAL.test(block.name);
    const yields = useful && bestTool(this.bot, block).harvests;
    this.yields.set(block.name, yields);
    return yields;
  }
}
