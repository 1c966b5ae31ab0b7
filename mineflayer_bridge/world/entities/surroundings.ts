/** The effects of nearby blocks and fluids on an entity. */
import type { Vec3 } from "vec3";
import { touches } from "../blocks/collision.ts";
import { grown } from "../blocks/geometry.ts";
import type { Level } from "../level.ts";
import type { Damage } from "./damage.ts";
import type { Entity } from "./entity.ts";

const HARMFUL_TO_TOUCH = new Map<string, Damage>([
  ["cactus", { type: "cactus", amount: 1 }],
  ["fire", { type: "in_fire", amount: 1 }],
  ["soul_fire", { type: "in_fire", amount: 2 }],
]);
const FIRE_BURN_TICKS = 160;
const LAVA_BURN_TICKS = 300;

/** The height of the fluid's surface in a block that holds one. */
function surface(level: Level, x: number, y: number, z: number): number {
  const block = level.blockAt(x, y, z);
  if (level.blockAt(x, y + 1, z).fluid === block.fluid) return y + 1;
  const depth = Number(block.properties.level ?? 0);
  return y + (depth >= 8 ? 8 : 8 - depth) / 9;
}

export function isUnderWater(level: Level, point: Vec3): boolean {
  if (level.block(point).fluid !== "water") return false;
  const { x, y, z } = point.floored();
  return surface(level, x, y, z) > point.y;
}

export function senseFluids(entity: Entity): Damage | undefined {
  const box = grown(entity.box(), -0.001);
  let harm: Damage | undefined;
  entity.inWater = entity.inLava = entity.inPortal = entity.inWeb = false;
  touches(entity.level, box, (block, x, y, z) => {
    if (block.isAir) return false;
    if (block.name === "nether_portal" || block.name === "end_portal") entity.inPortal = true;
    else if (block.name === "cobweb") entity.inWeb = !entity.type.endsWith("spider");
    else if (block.fluid === null) harm ??= HARMFUL_TO_TOUCH.get(block.name);
    else if (surface(entity.level, x, y, z) >= box[1])
      entity[block.fluid === "water" ? "inWater" : "inLava"] = true;
    return false;
  });
  if (entity.inPortal) entity.level.entities.revision++;
  if (entity.inWater) entity.fallDistance = entity.fireTicks = 0;
  return harm;
}

export function feelSurroundings(entity: Entity): void {
  const harm = senseFluids(entity);
  if (harm) entity.hurt(harm);
  if (harm?.type === "in_fire" && !entity.inWater) entity.ignite(FIRE_BURN_TICKS);
  if (entity.inLava) {
    entity.ignite(LAVA_BURN_TICKS);
    entity.fallDistance /= 2;
    entity.hurt({ type: "lava", amount: 4 });
  } else if (entity.fireTicks > 0 && entity.fireTicks-- % 20 === 0) {
    entity.hurt({ type: "on_fire", amount: 1 });
  }
  if (entity.fireImmune) entity.fireTicks = 0;
  if (entity.position.y < entity.level.dimension.minY - 64) entity.hurt({ type: "out_of_world", amount: 4 });
}
