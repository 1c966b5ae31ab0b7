import { Vec3 } from "vec3";
import { registry } from "../../gamedata/registry.ts";
import type { Level } from "../level.ts";
import type { BlockRule } from "../mechanic.ts";
import { blockIndex, MIN_Y, sectionsInUse } from "../terrain/column.ts";
import { type Chunk, chunkFromKey, type Ticking } from "./chunks.ts";
import { positionFromKey, positionKey } from "./geometry.ts";
import { STATE_COUNT, stateById } from "./state.ts";

export type SavedTicks = [due: number, positions: string[]][];

/** How long a tick that falls due out of every player's view waits before it is tried again. */
const OUT_OF_VIEW_DELAY = 100;

/** Block updates scheduled for a later tick. A position has at most one pending. */
export class ScheduledTicks {
  private readonly byDueTime = new Map<number, string[]>();
  private readonly pending = new Set<string>();

  add(key: string, due: number): void {
    if (this.pending.has(key)) return;
    this.pending.add(key);
    const keys = this.byDueTime.get(due);
    if (keys) keys.push(key);
    else this.byDueTime.set(due, [key]);
  }

  run(level: Level): void {
    const keys = this.byDueTime.get(level.age);
    if (!keys) return;
    this.byDueTime.delete(level.age);
    for (const key of keys) {
      this.pending.delete(key);
      const position = positionFromKey(key);
      if (!level.isActive(position)) this.add(positionKey(position), level.age + OUT_OF_VIEW_DELAY);
      else for (const hook of level.hooks.all("scheduledTick")) hook(position, level.block(position));
    }
  }

  save(): SavedTicks {
    return [...this.byDueTime];
  }

  restore(saved: SavedTicks): void {
    for (const [due, keys] of saved) for (const key of keys) this.add(key, due);
  }
}

/**
 * Random ticks are done in batches of this many ticks, which keeps the rates and visits chunks less often.
 */
const BATCH_TICKS = 10;

/** By a pristine chunk's blocks, which worlds share. Every world has the same rules. */
const sharedTicking = new WeakMap<Uint16Array, Ticking>();

/** Picks `randomTickSpeed` blocks a tick in every section in view that may hold a block with a rule. */
export class RandomTicks {
  private readonly rules = new Map<string, BlockRule[]>();
  private readonly hasRule = new Uint8Array(STATE_COUNT);

  constructor(tables: readonly Record<string, BlockRule>[]) {
    for (const [name, rule] of tables.flatMap((table) => Object.entries(table))) {
      const { minStateId, maxStateId } = registry.blocksByName[name];
      this.hasRule.fill(1, minStateId, maxStateId + 1);
      this.rules.set(name, [...(this.rules.get(name) ?? []), rule]);
    }
  }

  notePlaced(chunk: Chunk, { x, y, z }: Vec3, stateId: number): void {
    if (chunk.ticking === null || !this.hasRule[stateId]) return;
    const index = blockIndex(x, y, z);
    chunk.ticking = {
      sections: chunk.ticking.sections | (1 << (index >> 12)),
      rows: chunk.ticking.rows.slice(),
    };
    chunk.ticking.rows[index >> 9] |= 1 << ((index >> 4) & 31);
  }

  /**
   * Runs the random ticks. The blocks picked depend only on the world's random state, not on which sections
   * are skipped.
   */
  run(level: Level): void {
    const picks = level.rules.randomTickSpeed * BATCH_TICKS;
    if (picks === 0 || level.age % BATCH_TICKS !== 0) return;
    const salt = level.random.below(2 ** 32);
    for (const key of level.activeChunks) {
      const [chunkX, chunkZ] = chunkFromKey(key);
      const chunk = level.chunks.at(chunkX, chunkZ);
      chunk.ticking ??= this.findTicking(chunk);
      const chunkSalt = salt ^ Math.imul(chunkX, 0x27d4eb2f) ^ Math.imul(chunkZ, 0x165667b1);
      for (let left = chunk.ticking.sections; left !== 0; left &= left - 1)
        this.tickSection(chunk, 31 - Math.clz32(left & -left), chunkSalt, picks);
    }
  }

  private tickSection(chunk: Chunk, section: number, salt: number, picks: number): void {
    let { rows } = chunk.ticking as Ticking;
    for (let pick = 0; pick < picks; pick++) {
      const index = (section << 12) | (scramble((salt + pick * 32 + section) | 0) & 4095);
      if ((rows[index >> 9] & (1 << ((index >> 4) & 31))) === 0 || !this.hasRule[chunk.blocks[index]])
        continue;
      this.tickBlock(chunk, index);
      // The rule may have placed a block.
      ({ rows } = chunk.ticking as Ticking);
    }
  }

  private tickBlock(chunk: Chunk, index: number): void {
    const block = stateById(chunk.blocks[index]);
    const position = new Vec3(
      chunk.x * 16 + (index & 15),
      (index >> 8) + MIN_Y,
      chunk.z * 16 + ((index >> 4) & 15),
    );
    for (const rule of this.rules.get(block.name) ?? []) {
      if (chunk.blocks[index] === block.id) rule(position, block);
    }
  }

  private findTicking({ blocks, pristine }: Chunk): Ticking {
    const known = sharedTicking.get(blocks);
    if (known) return known;
    const { hasRule } = this;
    const rows = new Int32Array(blocks.length >> 9);
    let sections = 0;
    for (let index = (sectionsInUse(blocks) << 12) - 1; index >= 0; index--) {
      if (hasRule[blocks[index]] === 0) continue;
      sections |= 1 << (index >> 12);
      rows[index >> 9] |= 1 << ((index >> 4) & 31);
    }
    const ticking = { sections, rows };
    if (pristine) sharedTicking.set(blocks, ticking);
    return ticking;
  }
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}
