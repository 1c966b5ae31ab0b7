/**
 * What a snapshot keeps and a save does not: mobs' routes and targets, cooldowns, what each client has been
 * shown, and the order in which entities tick. With it, a restored world goes on as the original does.
 */
import type { Entity } from "./entities/entity.ts";
import { type Fields, readFields, writeFields } from "./entities/fields.ts";
import type { Level } from "./level.ts";
import { Mob } from "./mobs/mob.ts";
import type { SavedView } from "./net/view.ts";

/** Constants, and what belongs to a connection, which a restored player makes anew. */
const NOT_KEPT = [
  "traits",
  "watchers",
  "unsentMetadata",
  "teleports",
  "sneaking",
  "sprinting",
  "sleeping",
  "using",
  "vehicle",
  "passengers",
];

export interface TransientState {
  entities: { id: number; fields: Fields; legs?: Fields }[];
  /** Entity ids, in the order of ticking. */
  active: number[];
  activeChunks: number[];
  players: { name: string; id: number; view: SavedView }[];
}

export function transientStateOf(level: Level): TransientState {
  // A dead player respawns on joining.
  const players = level.players.filter((player) => player.isAlive);
  const entities = [...level.entities.all().filter((entity) => entity.persistent), ...players];
  return {
    entities: entities.map((entity) => ({
      id: entity.id,
      fields: readFields(entity, NOT_KEPT),
      legs: entity instanceof Mob ? readFields(entity.legs) : undefined,
    })),
    active: [...level.entities.active].map(({ id }) => id),
    activeChunks: [...level.activeChunks],
    players: players.map(({ name, id, view }) => ({ name, id, view: view.save() })),
  };
}

/** Holds a restored dimension at the snapshot's tick while its players log in again. */
export class Pause {
  private readonly level: Level;
  private readonly state: TransientState;
  private readonly views: Map<string, SavedView>;

  constructor(level: Level, state: TransientState) {
    this.level = level;
    this.state = state;
    this.views = new Map(state.players.map(({ name, view }) => [name, view]));
    for (const { name, id } of state.players) level.server.reservedIds.set(name, id);
    this.writeEntities();
  }

  /** In place of a tick: tells the clients what they need to know, and moves nothing. */
  tick(): void {
    for (const { name, view } of this.level.players) {
      const saved = this.views.get(name);
      if (saved) view.restore(saved);
      this.views.delete(name);
    }
    this.level.sendUpdates();
  }

  /** Undoes what logging in changed, such as a player's moments of safety, and points mobs at their targets. */
  end(): void {
    const { level, state } = this;
    const { entities } = level;
    this.writeEntities();
    const newcomers = [...entities.active].filter(({ type }) => type === "player");
    entities.active.clear();
    const inOrder: Entity[] = state.active.flatMap((id) => entities.get(id) ?? []);
    for (const entity of [...inOrder, ...newcomers]) entities.active.add(entity);
    entities.revision++;
    level.server.reservedIds.clear();
    level.activeChunks = new Set(state.activeChunks);
    level.viewsChanged = true;
  }

  private writeEntities(): void {
    const { entities } = this.level;
    const active = new Set(this.state.active);
    for (const { id, fields, legs } of this.state.entities) {
      const entity = entities.get(id);
      if (!entity) continue;
      writeFields(entity, fields, entities);
      if (legs && entity instanceof Mob) writeFields(entity.legs, legs, entities);
      if (!active.has(id)) entities.active.delete(entity);
    }
    entities.revision++;
  }
}
