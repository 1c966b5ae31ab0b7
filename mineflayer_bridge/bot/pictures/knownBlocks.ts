/** The only way in which pictures read blocks, so that in fair play none can show what the bot has not seen. */
import type { Body } from "../body/body.ts";
import type { Perception } from "../body/senses/fair/perception.ts";
import { cellIndex, type Grid, type Point } from "../body/senses/grid.ts";
import {
  type Appearance,
  Appearances,
  EMPTY_CELL,
  FIRST_STATE,
  NOTHING,
  UNLOADED_CELL,
  UNSEEN_CELL,
} from "./appearance.ts";

export class KnownBlocks {
  readonly appearances: Appearances;
  private readonly grid: Grid;
  private readonly perception: Perception | undefined;

  constructor({ grid, perception }: Body) {
    this.grid = grid;
    this.perception = perception;
    this.appearances = new Appearances(grid.states);
  }

  get minY(): number {
    return this.grid.minY;
  }

  code(x: number, y: number, z: number): number {
    const state = this.grid.state(x, y, z);
    if (state < 0) return UNLOADED_CELL;
    if (this.perception !== undefined && !this.perception.knows({ x, y, z })) return UNSEEN_CELL;
    return state === 0 || this.appearances.of(FIRST_STATE + state).form === NOTHING
      ? EMPTY_CELL
      : FIRST_STATE + state;
  }

  at(x: number, y: number, z: number): Appearance {
    return this.appearances.of(this.code(x, y, z));
  }

  /** What stands for rock that is cut open, whatever it holds. */
  rockAt(y: number): Appearance {
    const { dimension, states } = this.grid;
    const name = ROCK[dimension.id] ?? (y < 0 && this.grid.minY < 0 ? "deepslate" : "stone");
    return this.appearances.of(FIRST_STATE + states.registry.blocksByName[name].defaultState);
  }

  isLoaded(chunkX: number, chunkZ: number): boolean {
    return this.grid.sections(chunkX, chunkZ) !== undefined;
  }

  /** The height of a column's topmost block, which is below the world if there is none. */
  topAt(x: number, z: number): number {
    const { grid } = this;
    const sections = grid.sections(x >> 4, z >> 4) ?? [];
    let level = sections.length - 1;
    while (level >= 0 && sections[level].solidBlockCount === 0) level--;
    for (; level >= 0; level--) {
      const states = grid.statesOf(sections[level]);
      for (let index = cellIndex(x, 15, z); index >= 0; index -= 256)
        if (states[index] !== 0) return grid.minY + 16 * level + (index >> 8);
    }
    return grid.minY - 1;
  }

  /** Calls `found` with each known block that shines, in the sections around a cell. */
  findLights(x: number, y: number, z: number, found: (x: number, y: number, z: number) => void): void {
    for (let left = (x - 20) & ~15; left <= x + 20; left += 16)
      for (let back = (z - 20) & ~15; back <= z + 20; back += 16)
        for (let bottom = (y - 10) & ~15; bottom <= y + 8; bottom += 16)
          this.findLightsIn({ x: left, y: bottom, z: back }, found);
  }

  private findLightsIn(corner: Point, found: (x: number, y: number, z: number) => void): void {
    const shines = (state: number) => this.appearances.of(FIRST_STATE + state).light > 0;
    const section = this.grid.sectionAt(corner);
    if (!section || section.data.value !== undefined || section.data.palette?.some(shines) === false) return;
    const states = this.grid.statesOf(section);
    for (let index = 0, state = -1, isLight = false; index < 4096; index++) {
      if (states[index] !== state) {
        state = states[index];
        isLight = shines(state);
      }
      if (!isLight) continue;
      const x = corner.x + (index & 15);
      const y = corner.y + (index >> 8);
      const z = corner.z + ((index >> 4) & 15);
      const code = this.code(x, y, z);
      if (code !== UNSEEN_CELL && this.code(x, y + 1, z) !== code) found(x, y, z);
    }
  }
}

const ROCK: Record<string, string> = { the_nether: "netherrack", the_end: "end_stone" };
