/** Keeps the blocks that each bot has placed on one server, so that it still knows its own after a rejoin. */
import type { PlacedBlock } from "../wire/bot.ts";

/** For each bot. The oldest are forgotten first. */
const MOST_KEPT = 20_000;

export class Placements {
  private readonly byBot = new Map<string, Map<string, PlacedBlock>>();

  /** Starts from the `fields` in a saved world's state. */
  constructor({ placed = [] }: { placed?: [string, PlacedBlock[]][] } = {}) {
    // An older save names no dimension.
    for (const [name, blocks] of placed)
      this.add(
        name,
        blocks.map((block) => ({ ...block, dimension: block.dimension ?? "overworld" })),
      );
  }

  add(name: string, blocks: PlacedBlock[]): void {
    const known = this.byBot.get(name) ?? new Map<string, PlacedBlock>();
    this.byBot.set(name, known);
    for (const block of blocks) {
      const key = `${block.dimension} ${block.position}`;
      known.delete(key);
      known.set(key, block);
    }
    for (const key of known.keys().take(Math.max(0, known.size - MOST_KEPT))) known.delete(key);
  }

  /** Oldest first. */
  of(name: string): PlacedBlock[] {
    return [...(this.byBot.get(name)?.values() ?? [])];
  }

  /** The fields that a saved world's state keeps for this. */
  fields(): object {
    return this.byBot.size === 0
      ? {}
      : { placed: [...this.byBot.keys()].map((name) => [name, this.of(name)]) };
  }
}
