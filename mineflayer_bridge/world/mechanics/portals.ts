import { Vec3 } from "vec3";
import { touches } from "../blocks/collision.ts";
import { grown, positionFromKey, positionKey, STEP } from "../blocks/geometry.ts";
import { AIR } from "../blocks/state.ts";
import type { Entity } from "../entities/entity.ts";
import { Player } from "../entities/player.ts";
import type { Mechanic } from "../mechanic.ts";
import { createMob } from "../mobs/species.ts";
import { cross } from "../portals/crossing.ts";
import { type Axis, cellsOf, framedOpening, isPortal, light, unlitOpening } from "../portals/frame.ts";

/** Ticks in a portal before it takes a player. Anything else goes at once. */
const WAIT = { survival: 80, creative: 1 };
/** Ticks that a traveller must then spend out of every portal. */
const COOLDOWN = { player: 10, other: 300 };
/** Ticks of waiting that are lost with each tick outside. */
const WAIT_DECAY = 4;
/** That a random tick of a portal block brings a zombified piglin into the Overworld. */
const PIGLIN_CHANCE = { peaceful: 0, easy: 1 / 2000, normal: 2 / 2000, hard: 3 / 2000 };

const isTraveller = (entity: Entity) =>
  entity.inPortal || entity.portalTicks > 0 || entity.portalCooldown > 0;

function portalTouchedBy(entity: Entity): Vec3 | undefined {
  let cell: Vec3 | undefined;
  touches(entity.level, grown(entity.box(), -0.001), (block, x, y, z) => {
    if (isPortal(block)) cell = new Vec3(x, y, z);
    return cell !== undefined;
  });
  return cell;
}

/** Nether portals: fire lights them, they break with their frame, and they take what stands in them. */
export const portals: Mechanic = (level) => {
  /** The portal blocks that were lit or walked into. The terrain knows those that came with it. */
  let known = new Set<string>();
  const travellers = level.entities.counter(isTraveller);

  function carry(entity: Entity): void {
    const cell = entity.inPortal && entity.mayUsePortals ? portalTouchedBy(entity) : undefined;
    const isPlayer = entity instanceof Player;
    const cooldown = isPlayer ? COOLDOWN.player : COOLDOWN.other;
    if (entity.portalCooldown > 0) entity.portalCooldown = cell ? cooldown : entity.portalCooldown - 1;
    else if (cell) {
      if (entity.portalTicks++ < (isPlayer ? WAIT[entity.gameMode] : 0)) return;
      known.add(positionKey(cell));
      entity.portalCooldown = cooldown;
      entity.portalTicks = 0;
      cross(entity, cell);
      return;
    }
    entity.portalTicks = Math.max(0, entity.portalTicks - WAIT_DECAY);
  }

  function releasePiglin(position: Vec3): void {
    if (level !== level.server.overworld || !level.rules.doMobSpawning) return;
    if (!level.random.chance(PIGLIN_CHANCE[level.difficulty])) return;
    const feet = position.offset(0.5, 0, 0.5);
    while (isPortal(level.block(feet.plus(STEP.down)))) feet.y--;
    if (!level.block(feet.plus(STEP.down)).isFullCube) return;
    level.entities.add(createMob(level, "zombified_piglin", feet)).portalCooldown = COOLDOWN.other;
  }

  return {
    randomTicks: { nether_portal: releasePiglin },
    tick() {
      if (travellers() > 0)
        for (const entity of level.entities.active) if (isTraveller(entity)) carry(entity);
    },
    blockChanged(position, before, after) {
      if (isPortal(after)) known.add(positionKey(position));
      else if (isPortal(before)) known.delete(positionKey(position));
      const isNewFire = (after.name === "fire" || after.name === "soul_fire") && before.name !== after.name;
      const opening = isNewFire && unlitOpening(level, position);
      if (opening) light(level, opening);
    },
    neighbourChanged(position, block, from) {
      if (!isPortal(block)) return;
      const axis = block.properties.axis as Axis;
      if (STEP[from][axis === "x" ? "z" : "x"] !== 0 || isPortal(level.block(position.plus(STEP[from]))))
        return;
      const opening = framedOpening(level, position, axis);
      if (!opening || !cellsOf(opening).every((cell) => isPortal(level.block(cell))))
        level.setBlock(position, AIR);
    },
    portalsAround({ x, z }, range) {
      const cells = [...known].map(positionFromKey);
      for (let chunkX = (x - range) >> 4; chunkX <= (x + range) >> 4; chunkX++) {
        for (let chunkZ = (z - range) >> 4; chunkZ <= (z + range) >> 4; chunkZ++)
          for (const cell of level.terrain.portalsIn?.(chunkX, chunkZ) ?? []) cells.push(new Vec3(...cell));
      }
      return cells.filter(
        (cell) =>
          Math.max(Math.abs(cell.x - x), Math.abs(cell.z - z)) <= range && isPortal(level.block(cell)),
      );
    },
    save: () => [...known],
    restore(saved: string[]) {
      known = new Set(saved);
    },
  };
};
