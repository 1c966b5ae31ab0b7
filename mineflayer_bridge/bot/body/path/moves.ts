/** The moves that a body can make from a cell, and their costs. A cell is where the feet are. */
import { type Grid, type Point, SIDES } from "../senses/grid.ts";
import {
  CLIMBABLE,
  DOOR,
  FALLS,
  FLOOR,
  LAVA,
  OPEN,
  REPLACEABLE,
  THIN,
  UNLOADED,
  WATER,
} from "../senses/states.ts";
import { COST, type Rules } from "./rules.ts";

/** `builds` means that a block must first be placed under the new cell. */
export type Offer = (x: number, y: number, z: number, cost: number, builds: boolean) => void;

const JUMP_HEIGHT = 1.2;
const HIGHEST_DIVE = 16;

export class Moves {
  private readonly grid: Grid;
  private readonly rules: Rules;
  private readonly offer: Offer;
  private x = 0;
  private y = 0;
  private z = 0;
  private mayBuild = false;
  private floorHeight = 1;
  /** Of clearing the cell over the head. */
  private headroomCost = 0;
  private dangerCost = 0;
  private digSlowdown = 1;
  private leakCost = 0;

  constructor(grid: Grid, rules: Rules, offer: Offer) {
    this.grid = grid;
    this.rules = rules;
    this.offer = offer;
  }

  /** The cell is taken as it will be on arrival: dug out, and with any block placed under it. */
  from({ x, y, z }: Point, hasBlocks: boolean): void {
    const { grid } = this;
    const here = grid.flags(x, y, z);
    const onFloor = (grid.flags(x, y - 1, z) & FLOOR) !== 0;
    this.x = x;
    this.y = y;
    this.z = z;
    this.mayBuild = hasBlocks && !(here & (WATER | THIN)) && (onFloor || !(here & CLIMBABLE));
    const { reckless } = this.rules;
    this.leakCost = here & WATER ? COST.dig : reckless ? COST.leak : Infinity;
    this.digSlowdown = (here & WATER && !onFloor ? 5 : 1) * (grid.flags(x, y + 1, z) & WATER ? 5 : 1);
    this.floorHeight = onFloor ? grid.states.top(grid.state(x, y - 1, z)) : 1;
    this.headroomCost =
      this.clearing(x, y + 2, z) + this.caveIn(x, y + 2, z, reckless ? COST.burial : Infinity);
    this.dangerCost = 0;
    let free = 0;
    for (let side = 0; side < 4; side++) {
      const nx = x + SIDES[side][0];
      const nz = z + SIDES[side][1];
      const feet = grid.flags(nx, y, nz);
      const head = grid.flags(nx, y + 1, nz);
      if ((feet | grid.flags(nx, y - 1, nz)) & LAVA) this.dangerCost = COST.nearLava;
      else if (feet & (OPEN | THIN) && head & OPEN && !((feet | head) & (DOOR | CLIMBABLE)))
        free |= 1 << side;
    }
    for (let side = 0; side < 4; side++) {
      const next = (side + 1) & 3;
      this.sideways(x + SIDES[side][0], z + SIDES[side][1]);
      if (free & (1 << side) && free & (1 << next) && !(here & DOOR)) {
        this.diagonal(x + SIDES[side][0] + SIDES[next][0], z + SIDES[side][1] + SIDES[next][1]);
      }
    }
    this.up(here);
    this.down(here);
  }

  private go(x: number, y: number, z: number, cost: number, builds = false): void {
    if (cost === Infinity) return;
    const feet = this.grid.flags(x, y, z);
    let total = cost + this.dangerCost + this.rules.toll(x, y, z);
    if (feet & WATER) total += COST.swim - COST.walk;
    if (feet & DOOR) total += COST.door;
    if (this.grid.flags(x, y + 1, z) & WATER) total += COST.dive;
    if (builds) total += this.rules.placeCost(x, y - 1, z);
    if (total < Infinity) this.offer(x, y, z, total, builds);
  }

  private sideways(x: number, z: number): void {
    const { grid, y } = this;
    const head = this.clearing(x, y + 1, z);
    if (head === Infinity) return;
    const feet = grid.flags(x, y, z);
    const below = grid.flags(x, y - 1, z);
    if (feet & FLOOR && 1 + grid.states.top(grid.state(x, y, z)) - this.floorHeight <= JUMP_HEIGHT) {
      const room = this.headroomCost + head + this.clearing(x, y + 2, z) + this.caveIn(x, y + 2, z);
      this.go(x, y + 1, z, COST.walk + COST.jump + room);
    }
    const cost = COST.walk + head + this.caveIn(x, y + 1, z) + (feet & THIN ? 0 : this.clearing(x, y, z));
    if (cost === Infinity) return;
    if (below & FLOOR || feet & (WATER | THIN)) this.go(x, y, z, cost);
    else if (below & REPLACEABLE && this.mayBuild) this.go(x, y, z, cost, true);
    if (!(feet & (WATER | THIN))) this.descend(x, z, cost);
  }

  private diagonal(x: number, z: number): void {
    const { grid, y } = this;
    const feet = grid.flags(x, y, z);
    if (!(feet & (OPEN | THIN)) || feet & DOOR || !(grid.flags(x, y + 1, z) & OPEN)) return;
    if (feet & (WATER | THIN) || grid.flags(x, y - 1, z) & FLOOR) {
      this.go(x, y, z, COST.walk * Math.SQRT2 + (feet & WATER ? 3 : 0));
    }
  }

  private up(here: number): void {
    const { x, y, z } = this;
    if (here & this.grid.flags(x, y + 1, z) & (WATER | CLIMBABLE)) {
      this.go(x, y + 1, z, COST.climb + this.headroomCost);
    } else if (this.mayBuild && this.rules.mayPillar && this.floorHeight > 0.85 && y < this.grid.maxY) {
      this.go(x, y + 1, z, COST.walk + COST.jump + this.headroomCost, true);
    }
  }

  private down(here: number): void {
    const { x, y, z } = this;
    const below = this.grid.flags(x, y - 1, z);
    if (below & (WATER | CLIMBABLE)) this.go(x, y - 1, z, COST.climb);
    else if (below & FLOOR && !(here & (WATER | THIN))) this.descend(x, z, 1);
  }

  /** Goes down a column, by digging out the cell below if need be, to wherever it is safe to land. */
  private descend(x: number, z: number, costSoFar: number): void {
    const { grid } = this;
    let y = this.y - 1;
    let flags = grid.flags(x, y, z);
    const cost = costSoFar + (flags & THIN ? 0 : this.clearing(x, y, z));
    if (cost === Infinity) return;
    if (flags & CLIMBABLE) {
      this.go(x, y, z, cost + COST.climb);
      return;
    }
    while (!(flags & (WATER | THIN))) {
      const below = grid.flags(x, y - 1, z);
      if (below & FLOOR) break;
      if (!(below & (OPEN | THIN)) || this.y - y >= HIGHEST_DIVE) return;
      flags = below;
      y--;
    }
    const fall = this.y - y;
    if (fall <= this.rules.maxDrop || flags & WATER) this.go(x, y, z, cost + fall * COST.fallPerBlock);
  }

  /** The cost of making a cell fit for a body. */
  private clearing(x: number, y: number, z: number): number {
    const { grid } = this;
    const state = grid.state(x, y, z);
    if (state < 0) return Infinity;
    const flags = grid.states.flags(state);
    if (flags & OPEN) return 0;
    if (flags & LAVA) return Infinity;
    const around =
      grid.flags(x, y + 1, z) |
      grid.flags(x + 1, y, z) |
      grid.flags(x - 1, y, z) |
      grid.flags(x, y, z + 1) |
      grid.flags(x, y, z - 1);
    if (around & (LAVA | UNLOADED)) return Infinity;
    return this.rules.digCost(state, x, y, z) * this.digSlowdown + (around & WATER ? this.leakCost : 0);
  }

  /** The cost of what falls into a cell once it is dug. */
  private caveIn(x: number, y: number, z: number, perBlock: number = COST.fallingBlock): number {
    const { grid } = this;
    if (grid.flags(x, y, z) & OPEN || !(grid.flags(x, y + 1, z) & FALLS)) return 0;
    let cost = 0;
    for (const cell = { x, y: y + 1, z }; grid.is(FALLS, cell); cell.y++) {
      if (grid.touches(LAVA, cell)) return Infinity;
      cost += perBlock;
      if (grid.touches(WATER, cell)) cost += this.rules.reckless ? COST.leak : Infinity;
    }
    return cost;
  }
}
