/**
 * Saves dormant entities by region. They pile up as a world is explored and rarely change, so only changed
 * regions are written.
 */
import type { Entity, SavedEntity } from "./entity.ts";

export interface EntityRecord {
  type: string;
  id: number;
  state: SavedEntity;
}

const PREFIX = "entities ";
const REGION_BITS = 8;

export function recordOf(entity: Entity): EntityRecord {
  return { type: entity.type, id: entity.id, state: entity.save() };
}

export function isRegion(part: string): boolean {
  return part.startsWith(PREFIX);
}

/** What changes when an entity has had a tick, or a command has moved or hurt it. */
function summaryOf({ age, health, position: { x, y, z } }: Entity & { health?: number }) {
  return { age, health, x, y, z, region: `${PREFIX}${x >> REGION_BITS},${z >> REGION_BITS}`, lastSave: 0 };
}

type Summary = ReturnType<typeof summaryOf>;

function isAsSaved({ age, health, position }: Entity & { health?: number }, saved: Summary): boolean {
  const isInPlace = position.x === saved.x && position.y === saved.y && position.z === saved.z;
  return isInPlace && age === saved.age && health === saved.health;
}

export class DormantEntities {
  private readonly saved = new Map<Entity, Summary>();
  /** The regions of the save that the world began from, until they have been written again. */
  private restored: string[] = [];
  private saves = 0;

  /** Returns the entities stored in a save's regions. */
  restore(parts: Record<string, string>): EntityRecord[] {
    this.restored = Object.keys(parts).filter(isRegion);
    return this.restored.flatMap((region) => JSON.parse(parts[region]));
  }

  /** The regions that changed since the last call, as JSON. */
  takeChanges(dormant: Entity[]): Record<string, string> {
    const changed = new Map<string, EntityRecord[]>(this.restored.splice(0).map((region) => [region, []]));
    this.saves++;
    const regions = dormant.map((entity) => {
      let summary = this.saved.get(entity);
      if (!summary || !isAsSaved(entity, summary)) {
        if (summary) changed.set(summary.region, []);
        summary = summaryOf(entity);
        changed.set(summary.region, []);
        this.saved.set(entity, summary);
      }
      summary.lastSave = this.saves;
      return summary.region;
    });
    this.saved.forEach(({ region, lastSave }, entity) => {
      if (lastSave !== this.saves && this.saved.delete(entity)) changed.set(region, []);
    });
    dormant.forEach((entity, index) => void changed.get(regions[index])?.push(recordOf(entity)));
    return Object.fromEntries([...changed].map(([region, records]) => [region, JSON.stringify(records)]));
  }
}
