import type { Vec3 } from "vec3";
import { type Box, overlap } from "../blocks/geometry.ts";
import type { Level } from "../level.ts";
import { DormantEntities, inOrderOfIds } from "./dormant.ts";
import type { Entity } from "./entity.ts";

/** Every entity of a dimension. Those out of all players' view are dormant, and cost nothing a tick. */
export class Entities {
  /** The entities that tick, players included. */
  readonly active = new Set<Entity>();
  readonly dormant = new DormantEntities();
  /** Rises when an entity joins or leaves `active`, and when one gets an effect or is in a portal. */
  revision = 0;
  private readonly byId = new Map<number, Entity>();
  private readonly partsById = new Map<number, Entity>();
  private readonly subsets = new Map<Set<Entity>, (entity: Entity) => boolean>();
  private readonly level: Level;

  constructor(level: Level) {
    this.level = level;
  }

  add<Kind extends Entity>(entity: Kind): Kind {
    this.byId.set(entity.id, entity);
    for (const part of entity.parts) this.partsById.set(part.id, part);
    for (const [subset, belongs] of this.subsets) if (belongs(entity)) subset.add(entity);
    this.wake(entity);
    return entity;
  }

  /** A new entity of a type that some mechanic lists, not yet added. */
  create(type: string, position: Vec3): Entity | undefined {
    const makers = this.level.hooks.all("entities").find((table) => Object.hasOwn(table, type));
    return makers?.[type](position);
  }

  get(id: number): Entity | undefined {
    return this.byId.get(id) ?? this.partsById.get(id);
  }

  /** Every entity, active or dormant. The next save looks at them all, since the caller may change any. */
  all(): Entity[] {
    for (const entity of this.byId.values()) this.touch(entity);
    return [...this.byId.values()];
  }

  /**
   * Returns a set that follows the entities of some kind, active or dormant, in the order of `all`. An explored
   * world has thousands of dormant animals, which a mechanic need then not look at. Call it before any is added.
   */
  subset<Kind extends Entity>(belongs: (entity: Entity) => entity is Kind): ReadonlySet<Kind> {
    const subset = new Set<Kind>();
    this.subsets.set(subset, belongs);
    return subset;
  }

  /** The active ones that overlap a box. */
  within(box: Box): Entity[] {
    const found: Entity[] = [];
    for (const entity of this.active) {
      const { x } = entity.position;
      if (x + entity.width >= box[0] && x - entity.width <= box[3] && overlap(entity.box(), box))
        found.push(entity);
    }
    return found;
  }

  /**
   * Returns a function that counts the active entities that pass a test, and looks at them only when `revision` has
   * risen. So an entity may be counted for a while after it has ceased to pass.
   */
  counter(test: (entity: Entity) => boolean): () => number {
    let countedAt = -1;
    let count = 0;
    return () => {
      if (countedAt === this.revision) return count;
      countedAt = this.revision;
      count = 0;
      for (const entity of this.active) if (test(entity)) count++;
      return count;
    };
  }

  /** The same, with an entity that has parts replaced by those of them that overlap the box. */
  partsWithin(box: Box): Entity[] {
    if (this.partsById.size === 0) return this.within(box);
    const pieces = [...this.active].flatMap((entity) => (entity.parts.length > 0 ? entity.parts : entity));
    return pieces.filter((piece) => overlap(piece.box(), box));
  }

  /** Drops an entity from the lists. Call `entity.remove()` instead, which also tells clients. */
  forget(entity: Entity): void {
    this.byId.delete(entity.id);
    for (const subset of this.subsets.keys()) subset.delete(entity);
    for (const part of entity.parts) this.partsById.delete(part.id);
    this.active.delete(entity);
    this.dormant.forget(entity);
    this.revision++;
  }

  /** To be called when an entity that may be dormant has been changed, so that the next save has it. */
  touch(entity: Entity): void {
    this.dormant.touched.add(entity);
  }

  wake(entity: Entity): void {
    if (this.byId.has(entity.id)) {
      this.active.add(entity);
      this.touch(entity);
    }
    this.revision++;
  }

  wakeActive(): void {
    for (const entity of this.byId.values()) if (entity.isSimulated) this.wake(entity);
    this.revision++;
  }

  tick(): void {
    for (const entity of [...this.active]) {
      if (entity.removed) continue;
      if (entity.isSimulated) entity.tick();
      else if (this.active.delete(entity)) {
        this.touch(entity);
        this.revision++;
      }
    }
  }

  sendUpdates(): void {
    for (const entity of this.active) entity.sendUpdates();
    for (const player of this.level.players) player.view.trackEntities();
  }

  activeToSave(): Entity[] {
    return inOrderOfIds(this.active).filter((entity) => entity.persistent);
  }

  dormantToSave(): Entity[] {
    return [...this.byId.values()].filter((entity) => this.isKeptDormant(entity));
  }

  /** The regions of dormant entities that changed since the last call, as JSON. */
  takeChanges(): Record<string, string> {
    return this.dormant.takeChanges((entity) => this.isKeptDormant(entity));
  }

  private isKeptDormant(entity: Entity): boolean {
    return entity.persistent && !this.active.has(entity) && this.byId.get(entity.id) === entity;
  }
}
