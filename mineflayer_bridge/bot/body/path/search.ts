/** A* over cells. It is budgeted by nodes, because the embedded world's clock stands still while it runs. */
import { Vec3 } from "vec3";
import { Heap } from "../heap.ts";
import { type Grid, SIDES } from "../senses/grid.ts";
import { OPEN, WATER } from "../senses/states.ts";
import { Moves } from "./moves.ts";
import { COST, cellKey, type Rules } from "./rules.ts";

/** The shape of mineflayer-pathfinder's goals. The heuristic is in blocks. */
export interface Goal {
  heuristic(cell: Vec3): number;
  isEnd(cell: Vec3): boolean;
  hasChanged?(): boolean;
  isValid?(): boolean;
}

export interface Step {
  cell: Vec3;
  builds: boolean;
}

export interface Route {
  /** A `leg` leads towards a goal that is far off or not loaded. `closest` is the best of a failed search. */
  kind: "complete" | "leg" | "closest";
  steps: Step[];
  cost: number;
}

interface Node extends Step {
  parent: Node | undefined;
  cost: number;
  distance: number;
  blocksLeft: number;
  ticksUnderWater: number;
  closed: boolean;
}

/**
 * A block of tunnel costs from 6 to 130 times a block of walking, so no one weight suits every trip.
 * The search grows greedier each time that it runs out of nodes.
 */
const PASSES = [
  { weight: 1.4, nodes: 1200 },
  { weight: 4, nodes: 1500 },
  { weight: 12, nodes: 4000 },
  { weight: 150, nodes: 16000 },
];
/** A leg ends when it has come this many blocks nearer. */
const HORIZON = 40;
/** Of the 300 ticks of air, the rest is kept for coming up. */
const LONGEST_DIVE = 220;

export function findRoute(grid: Grid, rules: Rules, start: Vec3, goal: Goal, maxCost = Infinity): Route {
  rules.reckless = false;
  const careful = searchEverGreedier(grid, rules, start, goal, maxCost);
  if (careful.kind !== "closest" || maxCost < Infinity || !rules.mayDig) return careful;
  rules.reckless = true;
  const reckless = searchEverGreedier(grid, rules, start, goal, maxCost);
  rules.reckless = reckless.kind !== "closest";
  return rules.reckless ? reckless : careful;
}

function searchEverGreedier(grid: Grid, rules: Rules, start: Vec3, goal: Goal, maxCost: number): Route {
  const blocks = rules.takeStock();
  let route: Route = { kind: "closest", steps: [], cost: 0 };
  // Later legs of a trip tend to be as hard as the last.
  for (const [pass, { weight, nodes }] of PASSES.entries().drop(Math.max(0, rules.lastPass - 1))) {
    rules.lastPass = pass;
    const search = new Search(grid, rules, goal, weight * COST.walk, maxCost);
    route = search.run(start, blocks, nodes);
    if (route.kind !== "closest" || search.exhausted) break;
  }
  return route;
}

class Search {
  private readonly open = new Heap<Node>();
  private readonly nodes = new Map<number, Node>();
  private readonly grid: Grid;
  private readonly rules: Rules;
  private readonly goal: Goal;
  private readonly weight: number;
  private readonly maxCost: number;
  private readonly moves: Moves;
  private current: Node | undefined;

  constructor(grid: Grid, rules: Rules, goal: Goal, weight: number, maxCost: number) {
    this.grid = grid;
    this.rules = rules;
    this.goal = goal;
    this.weight = weight;
    this.maxCost = maxCost;
    this.moves = new Moves(grid, rules, (x, y, z, cost, builds) => this.reach(x, y, z, cost, builds));
  }

  get exhausted(): boolean {
    return this.open.lowestKey === Infinity;
  }

  run(start: Vec3, blocks: number, budget: number): Route {
    const first = this.nodeAt(start.x, start.y, start.z);
    first.cost = 0;
    first.blocksLeft = blocks;
    if (this.grid.is(WATER, start, 1)) first.ticksUnderWater = this.rules.breathSpent;
    this.open.push(0, first);
    let closest = first;
    for (let left = budget; left > 0 && !this.exhausted; ) {
      const node = this.open.pop();
      if (node.closed) continue;
      node.closed = true;
      left--;
      if (this.goal.isEnd(node.cell)) return routeTo(node, "complete");
      const gain = first.distance - node.distance;
      if (node.ticksUnderWater === 0) {
        if (gain >= HORIZON || (gain > 1 && this.atEdgeOfView(node.cell))) return routeTo(node, "leg");
        if (node.distance < closest.distance) closest = node;
      }
      this.current = node;
      this.moves.from(node.cell, node.blocksLeft > 0);
    }
    return routeTo(closest, "closest");
  }

  private reach(x: number, y: number, z: number, stepCost: number, builds: boolean): void {
    const from = this.current as Node;
    const cost = from.cost + stepCost;
    const head = this.grid.flags(x, y + 1, z);
    // Water follows a diver into what it digs.
    const flooded =
      from.ticksUnderWater !== 0 || (this.rules.reckless && this.grid.touches(WATER, { x, y: y + 1, z }));
    const submerged = head & WATER || (flooded && !(head & OPEN));
    const ticksUnderWater = submerged
      ? from.ticksUnderWater + (from.ticksUnderWater === 0 ? 1 : stepCost)
      : 0;
    if (cost > this.maxCost || ticksUnderWater > LONGEST_DIVE) return;
    const node = this.nodeAt(x, y, z);
    if (node.closed || cost >= node.cost) return;
    node.parent = from;
    node.cost = cost;
    node.builds = builds;
    node.blocksLeft = from.blocksLeft - (builds ? 1 : 0);
    node.ticksUnderWater = ticksUnderWater;
    this.open.push(cost + node.distance * this.weight, node);
  }

  private nodeAt(x: number, y: number, z: number): Node {
    const key = cellKey(x, y, z);
    let node = this.nodes.get(key);
    if (node === undefined) {
      const cell = new Vec3(x, y, z);
      const distance = this.goal.heuristic(cell);
      node = {
        cell,
        builds: false,
        parent: undefined,
        cost: Infinity,
        distance,
        blocksLeft: 0,
        ticksUnderWater: 0,
        closed: false,
      };
      this.nodes.set(key, node);
    }
    return node;
  }

  private atEdgeOfView({ x, z }: Vec3): boolean {
    return SIDES.some((side) => !this.grid.sections((x + 2 * side[0]) >> 4, (z + 2 * side[1]) >> 4));
  }
}

function routeTo(end: Node, kind: Route["kind"]): Route {
  const steps: Step[] = [];
  for (let node = end; node.parent; node = node.parent) steps.push({ cell: node.cell, builds: node.builds });
  return { kind, steps: steps.reverse(), cost: end.cost };
}
