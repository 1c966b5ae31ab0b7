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

/** A string that changes when the entity has had a tick, or a command has moved or hurt it. */
function summaryOf(entity: Entity & { health?: number }): string {
  const { x, y, z } = entity.position;
  return `${entity.age} ${x | 0} ${y | 0} ${z | 0} ${entity.health}`;
}

function regionOf({ position: { x, z } }: Entity): string {
  return `${PREFIX}${x >> REGION_BITS},${z >> REGION_BITS}`;
}

export function inOrderOfIds(entities: Iterable<Entity>): Entity[] {
  return [...entities].sort((a, b) => a.id - b.id);
}

export class DormantEntities {
  /** Those that may have changed, woken or gone dormant since the last save. No other is looked at. */
  readonly touched = new Set<Entity>();
  private readonly saved = new Map<Entity, { region: string; summary: string }>();
  private readonly byRegion = new Map<string, Set<Entity>>();
  private readonly changedRegions = new Set<string>();

  /** Returns the entities stored in a save's regions. */
  restore(parts: Record<string, string>): EntityRecord[] {
    const regions = Object.keys(parts).filter(isRegion);
    for (const region of regions) this.changedRegions.add(region);
    return regions.flatMap((region) => JSON.parse(parts[region]));
  }

  /** The regions that changed since the last call, as JSON. */
  takeChanges(isKept: (entity: Entity) => boolean): Record<string, string> {
    for (const entity of this.touched) this.update(entity, isKept(entity) ? summaryOf(entity) : undefined);
    const changes: Record<string, string> = {};
    for (const region of this.changedRegions)
      changes[region] = JSON.stringify(inOrderOfIds(this.byRegion.get(region) ?? []).map(recordOf));
    this.touched.clear();
    this.changedRegions.clear();
    return changes;
  }

  forget(entity: Entity): void {
    this.touched.delete(entity);
    this.update(entity, undefined);
  }

  /** Without a summary, the entity belongs in no region. */
  private update(entity: Entity, summary: string | undefined): void {
    const before = this.saved.get(entity);
    if (before?.summary === summary) return;
    if (before) {
      this.saved.delete(entity);
      this.byRegion.get(before.region)?.delete(entity);
      this.changedRegions.add(before.region);
    }
    if (summary === undefined) return;
    const region = regionOf(entity);
    this.saved.set(entity, { region, summary });
    this.byRegion.set(region, (this.byRegion.get(region) ?? new Set()).add(entity));
    this.changedRegions.add(region);
  }
}
