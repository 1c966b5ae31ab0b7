import type { Vec3 } from "vec3";
import type { Level } from "../level.ts";
import type { Stack } from "../windows/stack.ts";
import { positionKey } from "./geometry.ts";

/** What a block holds beyond its state. It must be plain JSON. */
export interface BlockEntity {
  slots: (Stack | null)[];
}

/** Block entities by position. One is made on first use, and spills its items when its block goes. */
export class BlockEntities {
  readonly byPosition = new Map<string, BlockEntity>();
  private readonly level: Level;

  constructor(level: Level) {
    this.level = level;
  }

  /** Null for a block that holds nothing. */
  at(position: Vec3): BlockEntity | null {
    const key = positionKey(position);
    if (!this.byPosition.has(key)) {
      const { name } = this.level.block(position);
      const makers = this.level.hooks.all("blockEntities").find((table) => name in table);
      if (makers) this.byPosition.set(key, makers[name]());
    }
    return this.byPosition.get(key) ?? null;
  }

  remove(position: Vec3, { spill = true } = {}): void {
    const slots = this.byPosition.get(positionKey(position))?.slots ?? [];
    this.byPosition.delete(positionKey(position));
    for (const stack of slots) if (stack && spill) this.level.popItem(position, stack);
    // A window that is still open must not hand out what was spilled.
    slots.fill(null);
  }
}
