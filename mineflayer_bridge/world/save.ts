import { Vec3 } from "vec3";
import type { SavedWorld, WorldSettings } from "../wire/world.ts";
import { byDimension, type DimensionId } from "./dimension.ts";
import { recordOf } from "./entities/dormant.ts";
import type { Level } from "./level.ts";
import type { Pages } from "./pages.ts";
import type { Server } from "./server.ts";
import { JavaSave } from "./terrain/anvil/index.ts";
import { type TransientState, transientStateOf } from "./transient.ts";

/** Raise it when an earlier release would misread a new save. */
const FORMAT = 3;
/** These have only the Overworld. Format 1 has the dormant entities in its state, among the others. */
const EARLIER = [1, 2];

type Parts = SavedWorld["chunks"];

function levelStateOf(level: Level) {
  return {
    random: level.random.state,
    scheduled_ticks: level.scheduledTicks.save(),
    block_entities: [...level.blockEntities.byPosition],
    stocked: [...level.blockEntities.stocked],
    ...(level.terrain instanceof JavaSave && { java_save: level.terrain.state() }),
    entities: level.entities.activeToSave().map(recordOf),
    mechanics: Object.fromEntries([...level.hooks.byMechanic].map(([name, hooks]) => [name, hooks.save?.()])),
  };
}

type LevelState = ReturnType<typeof levelStateOf> & { transient?: TransientState };
type LevelStates = { overworld: LevelState } & Partial<Record<DimensionId, LevelState>>;

function stateOf(server: Server, ofLevel: (level: Level) => LevelState) {
  const online = server.players.map((player) => [player.name, player.save()] as const);
  return {
    format: FORMAT,
    generator: server.settings.generator,
    settings: server.settings,
    age: server.age,
    day_time: server.dayTime,
    difficulty: server.difficulty,
    rules: server.rules,
    operators: [...server.operators],
    spawn: server.worldSpawn,
    players: [...server.offlinePlayers, ...online],
    next_entity_id: server.nextEntityId,
    dimensions: byDimension((id) => ofLevel(server.dimensions[id])) as LevelStates,
  };
}

export type State = ReturnType<typeof stateOf>;

/** A part's name begins with its dimension, except in the Overworld, whose parts an earlier format may have written. */
const prefixOf = (id: DimensionId) => (id === "overworld" ? "" : `${id}/`);

function gatherParts(server: Server, ofLevel: (level: Level) => Parts): Parts {
  return Object.fromEntries(
    server.levels.flatMap((level) =>
      Object.entries(ofLevel(level)).map(([name, part]) => [prefixOf(level.dimension.id) + name, part]),
    ),
  );
}

/** One dimension's chunks and regions of entities, under their names within it. */
export function partsIn(id: DimensionId, parts: Parts): Parts {
  const own = Object.entries(parts).filter(([name]) => name.slice(0, name.indexOf("/") + 1) === prefixOf(id));
  return Object.fromEntries(own.map(([name, part]) => [name.slice(prefixOf(id).length), part]));
}

/** The state, with the chunks that changed since the last save. With `whole`, with all that ever changed. */
export function saveServer(server: Server, whole: boolean, fields: object, pages: Pages): SavedWorld {
  const parts = gatherParts(server, ({ entities, chunks }) => {
    const changes = { ...chunks.takeChanges(), ...entities.takeChanges() };
    return whole ? { ...chunks.allChanged(), ...changes } : changes;
  });
  // A player's lists do not grow with the world, so every save holds them whole.
  const { players, ...rest } = stateOf(server, levelStateOf);
  const { state, chunks } = pages.split({ ...rest, ...fields }, { players });
  return { state, chunks: { ...parts, ...chunks }, replaces_earlier: whole, bots: {} };
}

/** An exact and whole copy. The next save is the same as if it had not been taken. */
export function snapshotServer(server: Server, fields: object): SavedWorld {
  const state = stateOf(server, (level) => {
    const saved = levelStateOf(level);
    saved.entities.push(...level.entities.dormantToSave().map(recordOf));
    return { ...saved, transient: transientStateOf(level) };
  });
  return {
    state: JSON.stringify({ ...state, ...fields }),
    chunks: gatherParts(server, ({ chunks }) => chunks.allChanged()),
    replaces_earlier: true,
    bots: {},
  };
}

export function readState(json: string, settings: WorldSettings): State {
  const stored = JSON.parse(json);
  if (stored.format !== FORMAT && !EARLIER.includes(stored.format)) {
    throw new Error(
      `This world was saved in format ${stored.format}, and this release reads up to ${FORMAT}`,
    );
  }
  // An earlier format has the Overworld's fields beside the server's.
  const state: State = stored.format === FORMAT ? stored : { ...stored, dimensions: { overworld: stored } };
  const { seed, terrain } = state.settings;
  if (seed !== settings.seed || terrain !== settings.terrain) {
    throw new Error(`This save is of ${terrain} seed ${seed}, not ${settings.terrain} seed ${settings.seed}`);
  }
  const { java_save } = state.dimensions.overworld;
  if (java_save && settings.save === null)
    throw new Error(`This world was played on the save ${state.settings.save}, and cannot go on without it`);
  if (!java_save && settings.save !== null)
    throw new Error(`This world was generated, and cannot go on in the save ${settings.save}`);
  return state;
}

/** Players are restored as offline, and get their state back when they join. */
export function restoreServer(server: Server, state: State, parts: Parts): void {
  server.age = state.age;
  server.dayTime = state.day_time;
  server.worldSpawn = state.spawn;
  restoreRules(server, state);
  for (const [name, player] of state.players) server.offlinePlayers.set(name, player);
  for (const level of server.levels) {
    const { id } = level.dimension;
    const saved = state.dimensions[id];
    if (saved) restoreLevel(level, saved, partsIn(id, parts), state.next_entity_id);
  }
}

function restoreLevel(level: Level, state: LevelState, parts: Parts, nextEntityId: number): void {
  level.scheduledTicks.restore(state.scheduled_ticks);
  for (const [key, entity] of state.block_entities) level.blockEntities.byPosition.set(key, entity);
  for (const key of state.stocked ?? state.java_save?.stocked ?? []) level.blockEntities.stocked.add(key);
  const entities = [...state.entities, ...level.entities.dormant.restore(parts)];
  for (const saved of entities.sort((a, b) => a.id - b.id)) {
    level.server.nextEntityId = saved.id;
    const entity = level.entities.create(saved.type, new Vec3(...saved.state.position));
    if (!entity) throw new Error(`This save holds an unknown kind of entity: ${saved.type}`);
    entity.restore(saved.state);
    level.entities.add(entity);
  }
  level.server.nextEntityId = nextEntityId;
  for (const [name, hooks] of level.hooks.byMechanic) {
    if (state.mechanics[name] !== undefined) hooks.restore?.(state.mechanics[name] as never);
  }
  // Last, because making entities draws random numbers.
  level.random.state = state.random;
}

/** What commands changed is kept, except where the settings now differ from those of the save. */
function restoreRules(server: Server, { settings: before, rules, difficulty, operators }: State): void {
  const now = server.settings;
  Object.assign(server.rules, rules);
  if (now.daylight_cycle !== before.daylight_cycle) server.rules.doDaylightCycle = now.daylight_cycle;
  if (now.keep_inventory !== before.keep_inventory) server.rules.keepInventory = now.keep_inventory;
  if (now.spawn_mobs !== before.spawn_mobs) server.rules.doMobSpawning = now.spawn_mobs;
  if (now.difficulty === before.difficulty) server.difficulty = difficulty;
  for (const name of operators) if (!before.operators.includes(name)) server.operators.add(name);
}
