import { Vec3 } from "vec3";
import { MOBS } from "../../../gamedata/mobs.ts";
import type { Population, Spawn } from "../../../gamedata/spawns.ts";
import { chunkFromKey } from "../../blocks/chunks.ts";
import { topY } from "../../dimension.ts";
import type { Entity } from "../../entities/entity.ts";
import type { Level } from "../../level.ts";
import type { Mechanic } from "../../mechanic.ts";
import { Mob } from "../../mobs/mob.ts";
import { Monster } from "../../mobs/monster.ts";
import { drawSpawn, hasFirstPopulations, spawnCostAt, spawnsAt } from "../../mobs/populations.ts";
import { maySpawn, spawnMob } from "../../mobs/spawnRules.ts";
import { SEA_LEVEL } from "../../terrain/column.ts";

interface Rule {
  population: Population;
  /** Vanilla's, for one player. */
  cap: number;
  /** Ticks between tries. */
  period: number;
  counts(entity: Entity): boolean;
  /** Where in a column a pack may start. */
  heights(level: Level, x: number, z: number): number[];
  suits(level: Level, spot: Vec3, type: string): boolean;
}

const NEAREST = 24;
const FARTHEST = 128;
/** Vanilla's caps are shared out over the chunks within `FARTHEST` of a player. */
const VANILLA_CHUNKS = Math.PI * (FARTHEST / 16) ** 2;
/** However large its group, no more of a kind appear at once. */
const MOST_AT_ONCE: Record<string, number> = { ghast: 1, cod: 8, salmon: 8 };
const USUAL_MOST_AT_ONCE = 4;
const NO_FOOTHOLD = /glass|_leaves$|ice$|^bedrock$|^barrier$/;

function isFloor(level: Level, x: number, y: number, z: number, fireImmune = false): boolean {
  const feet = level.blockAt(x, y, z);
  if (feet.shapes.length > 0 || feet.fluid) return false;
  const { name, isFullCube } = level.blockAt(x, y - 1, z);
  if (name === "magma_block") return fireImmune;
  return isFullCube ? !NO_FOOTHOLD.test(name) : name === "soul_sand";
}

/** The floors of a column, and its water for the drowned. */
function haunts(level: Level, x: number, z: number): number[] {
  const { dimension } = level;
  const hasDrowned = !dimension.ultrawarm && !hasFirstPopulations(level);
  const found = [];
  for (let y = dimension.minY + 1; y <= topY(dimension); y++) {
    const block = level.blockAt(x, y, z);
    if (block.fluid ? hasDrowned && block.name === "water" : isFloor(level, x, y, z, dimension.ultrawarm))
      found.push(y);
  }
  return found;
}

function suitsMonster(level: Level, spot: Vec3, type: string): boolean {
  const { x, y, z } = spot.floored();
  const hasFooting =
    type === "drowned" ? level.block(spot).fluid === "water" : isFloor(level, x, y, z, MOBS[type].fireImmune);
  return hasFooting && isAffordable(level, spot, type) && maySpawn(level, type, spot, "nature");
}

/** Vanilla's spawn costs, which keep the mobs of some biomes far apart. */
function isAffordable(level: Level, spot: Vec3, type: string): boolean {
  const cost = spawnCostAt(level, type, spot);
  if (!cost) return true;
  let potential = 0;
  for (const mob of level.entities.active) {
    if (!(mob instanceof Mob)) continue;
    const charge = spawnCostAt(level, mob.type, mob.position)?.charge;
    if (charge) potential += charge / mob.position.distanceTo(spot);
  }
  return potential * cost.charge <= cost.budget;
}

const IN_WATER: Pick<Rule, "period" | "heights" | "suits"> = {
  period: 20,
  heights: (level) => [SEA_LEVEL - 2 - level.random.below(level.random.chance(0.5) ? 3 : 12)],
  suits: (level, spot) => [0, 1].every((up) => level.block(spot.offset(0, up, 0)).fluid === "water"),
};

const RULES: Rule[] = [
  {
    population: "monsters",
    cap: 70,
    period: 2,
    counts: (entity) => entity instanceof Monster,
    heights: (level, x, z) => (level.difficulty === "peaceful" ? [] : haunts(level, x, z)),
    suits: suitsMonster,
  },
  { ...IN_WATER, population: "squid", cap: 5, counts: ({ type }) => type === "squid" },
  { ...IN_WATER, population: "fish", cap: 20, counts: ({ type }) => type === "cod" || type === "salmon" },
];

/** Monsters appear, most of them in the dark, and squid and fish in water, until they are as dense as in vanilla. */
export const spawning: Mechanic = (level) => {
  const { random } = level;
  const counters = new Map(RULES.map((rule) => [rule, level.entities.counter(rule.counts)]));

  function roomFor(rule: Rule): number {
    const share = Math.min(level.activeChunks.size / VANILLA_CHUNKS, level.players.length);
    return Math.ceil(rule.cap * share) - (counters.get(rule)?.() ?? 0);
  }

  function isInRange(spot: Vec3): boolean {
    const nearest = Math.min(...level.players.map((player) => player.position.distanceTo(spot)));
    return (
      nearest > NEAREST &&
      nearest <= FARTHEST &&
      level.isActive(spot) &&
      level.server.spawnPoint().distanceTo(spot) > NEAREST
    );
  }

  /** Vanilla spawns in a ball, which is narrower far above and below a player. The running area is a column. */
  function fallsInBall(y: number): boolean {
    const rise = Math.min(...level.players.map(({ position }) => Math.abs(position.y - y)));
    return random.chance(1 - (rise / FARTHEST) ** 2);
  }

  /** A pack ends at the edge of its biome or its fortress. */
  function belongs(rule: Rule, spawn: Spawn, spot: Vec3): boolean {
    return (
      hasFirstPopulations(level) ||
      spawnsAt(level, rule.population, spot).some(({ type }) => type === spawn.type)
    );
  }

  /** Its members are strewn along a random walk at one height. */
  function tryPack(rule: Rule, start: Vec3): void {
    const stride = () => random.below(6) - random.below(6);
    const spawn = drawSpawn(spawnsAt(level, rule.population, start), random.next());
    const sizeRoll = random.next();
    if (!spawn) return;
    const { type, least, most } = spawn;
    if (rule.population === "monsters" && level.block(start).fluid && type !== "drowned") return;
    let spot = start.offset(0.5, 0, 0.5);
    let allowed = MOST_AT_ONCE[type] ?? USUAL_MOST_AT_ONCE;
    for (
      let left = least + Math.floor(sizeRoll * (most - least + 1));
      left > 0 && allowed > 0 && roomFor(rule) > 0;
      left--
    ) {
      const isFit = isInRange(spot) && belongs(rule, spawn, spot) && rule.suits(level, spot, type);
      if (isFit && spawnMob(level, type, spot)) allowed--;
      spot = spot.offset(stride(), 0, stride());
    }
  }

  return {
    tick() {
      if (!level.rules.doMobSpawning) return;
      for (const rule of RULES) {
        if (level.age % rule.period !== 0 || roomFor(rule) <= 0) continue;
        for (const { view } of level.players) {
          const chunks = level.hooks.first("keptChunks") ? [...level.activeChunks] : view.activeChunks;
          const [chunkX, chunkZ] = chunkFromKey(chunks[random.below(chunks.length)]);
          const [x, z] = [chunkX * 16 + random.below(16), chunkZ * 16 + random.below(16)];
          for (const y of rule.heights(level, x, z).filter(fallsInBall)) tryPack(rule, new Vec3(x, y, z));
        }
      }
    },
  };
};
