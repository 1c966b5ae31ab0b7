import { Vec3 } from "vec3";
import { z } from "zod";
import { registry } from "../../../gamedata/registry.ts";
import { chunkFromKey } from "../../blocks/chunks.ts";
import { isClear, touches } from "../../blocks/collision.ts";
import { type Box, centre, grown, positionFromKey, positionKey } from "../../blocks/geometry.ts";
import { checkTag, oneOf } from "../../commands/tags.ts";
import { dropExperience } from "../../entities/experienceOrb.ts";
import type { Mechanic } from "../../mechanic.ts";
import { maySpawn, spawnMob } from "../../mobs/spawnRules.ts";
import { SPECIES } from "../../mobs/species.ts";

const SPAWNED_EVENT = 2004;
const upTo = (most: number, usual: number) => z.int().min(0).max(most).default(usual);

/** Vanilla's fields, with its defaults. Delays are in ticks. */
const FIGURES = z.strictObject({
  Delay: upTo(32_767, 20),
  MinSpawnDelay: upTo(32_767, 200),
  MaxSpawnDelay: upTo(32_767, 800),
  SpawnCount: upTo(64, 4),
  MaxNearbyEntities: upTo(256, 6),
  RequiredPlayerRange: upTo(128, 16),
  SpawnRange: upTo(16, 4),
});
const TAG = FIGURES.extend({
  SpawnData: z.strictObject({ entity: z.strictObject({ id: oneOf(Object.keys(SPECIES)) }) }),
});

type Spawner = z.output<typeof FIGURES> & { mob: string };
/** Most are never come near, and are saved as just their mob. */
type SavedSpawner = Spawner | string;

const USUAL = FIGURES.parse({});
const FIGURE_NAMES = FIGURES.keyof().options;

function toSaved(spawner: Spawner): SavedSpawner {
  return FIGURE_NAMES.every((name) => spawner[name] === USUAL[name]) ? spawner.mob : spawner;
}

function fromSaved(saved: SavedSpawner): Spawner {
  return typeof saved === "string" ? { ...USUAL, mob: saved } : saved;
}

/** While a player is near, a spawner makes a few of its mob every 10 to 40 seconds. */
export const spawners: Mechanic = (level) => {
  const { random } = level;
  /** By position. */
  let known = new Map<string, [Vec3, Spawner]>();
  /** The chunks whose own spawners have been added to `known`. Only chunks that have any. */
  let adopted = new Set<number>();
  let running: [Vec3, Spawner][] = [];
  let seen: Set<number> | null = null;

  function adopt(key: number): void {
    for (const { mob, position } of level.chunks.fixturesIn(...chunkFromKey(key)).spawners) {
      adopted.add(key);
      const place = new Vec3(...position);
      if (level.block(place).name === "spawner" && !known.has(positionKey(place)))
        known.set(positionKey(place), [place, fromSaved(mob)]);
    }
  }

  function followActiveChunks(): void {
    seen = level.activeChunks;
    // Vanilla's game rule leaves spawners running, but this setting promises a world without monsters.
    if (level.settings.spawn_mobs) for (const key of seen) if (!adopted.has(key)) adopt(key);
    running = [...known.values()].filter(([position]) => level.isActive(position));
  }

  /** Of a few spots picked around it, those that have the room and the darkness for its mob. */
  function pickSpots(position: Vec3, { mob, SpawnCount, SpawnRange }: Spawner): Vec3[] {
    const aside = () => 0.5 + random.around(SpawnRange);
    return Array.from({ length: SpawnCount }, () =>
      position.offset(aside(), random.below(3) - 1, aside()),
    ).filter((spot) => fits(mob, spot) && maySpawn(level, mob, spot, "spawner"));
  }

  /** How many more of its mob it allows nearby. */
  function vacancies({ x, y, z }: Vec3, { mob, SpawnRange, MaxNearbyEntities }: Spawner): number {
    const nearby: Box = grown([x, y, z, x + 1, y + 1, z + 1], SpawnRange);
    return MaxNearbyEntities - level.entities.within(nearby).filter(({ type }) => type === mob).length;
  }

  /** Returns whether it now rests: it has made a mob, or has enough. With no spot, it tries again at the next tick. */
  function trySpawning(position: Vec3, spawner: Spawner): boolean {
    const spots = pickSpots(position, spawner);
    if (spots.length === 0) return false;
    const isFull = () => vacancies(position, spawner) <= 0;
    const filled = spots.filter((spot) => !isFull() && spawnMob(level, spawner.mob, spot));
    const smoke = { effectId: SPAWNED_EVENT, location: position, data: 0, global: false };
    for (const _ of filled) level.sendNear(position, "world_event", smoke);
    return filled.length > 0 || isFull();
  }

  function fits(mob: string, { x, y, z }: Vec3): boolean {
    const { width, height } = registry.entitiesByName[mob];
    const box = grown([x, y, z, x, y + (height ?? 0), z], (width ?? 0) / 2, 0, (width ?? 0) / 2);
    return isClear(level, box) && !touches(level, box, ({ fluid }) => fluid !== null);
  }

  return {
    tick() {
      if (seen !== level.activeChunks) followActiveChunks();
      for (const [position, spawner] of running) {
        const middle = centre(position);
        if (
          !level.players.some(
            (player) => player.isAlive && player.position.distanceTo(middle) < spawner.RequiredPlayerRange,
          )
        )
          continue;
        if (spawner.Delay > 0) spawner.Delay--;
        else if (trySpawning(position, spawner))
          spawner.Delay =
            spawner.MinSpawnDelay + random.below(Math.max(0, spawner.MaxSpawnDelay - spawner.MinSpawnDelay));
      }
    },
    blockChanged(position, before) {
      if (before.name === "spawner" && known.delete(positionKey(position))) seen = null;
    },
    dug(player, position, { name }) {
      if (name === "spawner" && !player.isCreative && player.held()?.item.endsWith("_pickaxe"))
        dropExperience(level, centre(position), 15 + random.below(15) + random.below(15));
    },
    blockData({ name }, tag) {
      if (name !== "spawner") return undefined;
      const { SpawnData, ...figures } = checkTag(tag, TAG);
      return (position) => {
        known.set(positionKey(position), [position.clone(), { ...figures, mob: SpawnData.entity.id }]);
        seen = null;
      };
    },
    save: () => ({
      known: [...known].map(([key, [, spawner]]) => [key, toSaved(spawner)]),
      adopted: [...adopted],
    }),
    restore(saved: { known: [string, SavedSpawner][]; adopted: number[] }) {
      known = new Map(saved.known.map(([key, each]) => [key, [positionFromKey(key), fromSaved(each)]]));
      adopted = new Set(saved.adopted);
    },
  };
};
