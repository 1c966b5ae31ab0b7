/** Where the dragon hurts whoever stands there: in a cloud of its breath, or by its head while it is perched. */
import type { Bot } from "mineflayer";
import type { Entity } from "prismarine-entity";
import type { Vec3 } from "vec3";
import { BITE_MARGIN, CLOUD_HEIGHT, isAtRest } from "../../../gamedata/dragon.ts";
import { type Body, bodyOf } from "../body.ts";
import { DRAGON, DragonParts, phaseOf } from "../dragon.ts";
import { metadataOf } from "./metadata.ts";

export interface Peril {
  name: "breath" | "jaws";
  /** Whether a body with its feet at a point is in it, or within `berth` of its side. */
  holds(feet: Vec3, berth: number): boolean;
}

/** Servers leave a radius of this size unsaid. */
const DEFAULT_RADIUS = 3;
const BODY = { halfWidth: 0.3, height: 1.8 };

/** Spares the bot a look at every entity until there is something to find. */
export function watchForDragon(body: Body): void {
  body.self.prependListener("entitySpawn", ({ name }) => {
    if (name === DRAGON || name === "area_effect_cloud") body.hasMetDragon = true;
  });
}

export function dragonPerils(bot: Bot): Peril[] {
  const perils: Peril[] = [];
  const { self, hasMetDragon } = bodyOf(bot);
  if (!hasMetDragon) return perils;
  for (const entity of Object.values(self.entities)) {
    if (entity.name === "area_effect_cloud" && isBreath(bot, entity)) perils.push(cloudOf(bot, entity));
    if (entity.name === DRAGON && isAtRest(phaseOf(bot, entity)) && metadataOf(bot, entity, "health") !== 0)
      perils.push(...new DragonParts(bot, entity).named("head", "neck").map(jawsOf));
  }
  return perils;
}

export function perilAt(perils: readonly Peril[], feet: Vec3, berth: number): Peril | undefined {
  return perils.find((peril) => peril.holds(feet, berth));
}

/** From 1.20.5 a particle is named. */
function isBreath(bot: Bot, cloud: Entity): boolean {
  const { particleId, type } = (metadataOf(bot, cloud, "particle") ?? {}) as {
    particleId?: number;
    type?: string;
  };
  return (
    type === "dragon_breath" || particleId === bodyOf(bot).self.registry.particlesByName.dragon_breath.id
  );
}

function cloudOf(bot: Bot, cloud: Entity): Peril {
  const { position } = cloud;
  const radius = Number(metadataOf(bot, cloud, "radius") ?? DEFAULT_RADIUS);
  return {
    name: "breath",
    holds: (feet, berth) =>
      feet.xzDistanceTo(position) <= radius + berth &&
      feet.y < position.y + CLOUD_HEIGHT &&
      feet.y + BODY.height > position.y,
  };
}

function jawsOf({ position, width, height }: Entity): Peril {
  const reach = width / 2 + BITE_MARGIN + BODY.halfWidth;
  return {
    name: "jaws",
    holds: ({ x, y, z }, berth) =>
      Math.max(Math.abs(x - position.x), Math.abs(z - position.z)) < reach + berth &&
      y < position.y + height + BITE_MARGIN &&
      y + BODY.height > position.y - BITE_MARGIN,
  };
}
