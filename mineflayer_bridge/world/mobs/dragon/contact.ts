/** What the dragon does to the creatures and blocks that it touches. */
import { Vec3 } from "vec3";
import { BITE_MARGIN, isAtRest, type Part } from "../../../gamedata/dragon.ts";
import { touches } from "../../blocks/collision.ts";
import { type Box, grown, moved, overlap } from "../../blocks/geometry.ts";
import { AIR } from "../../blocks/state.ts";
import type { Entity } from "../../entities/entity.ts";
import { Living } from "../../entities/living.ts";
import { Player } from "../../entities/player.ts";
import { shove } from "../../entities/shove.ts";
import type { Dragon } from "./dragon.ts";

/** Where a part harms creatures, and by how much in flight and at rest. */
interface Hazard {
  parts: Part["name"][];
  reach(part: Box): Box;
  damage: { flying: number; resting: number };
  pushes?: boolean;
}

/** The weaker comes first, as a creature that has just been hurt takes only the excess of a harder blow. */
const HAZARDS: Hazard[] = [
  {
    parts: ["wing"],
    // Four blocks to each side, and four below.
    reach: (part) => moved(grown(part, 4, 2, 4), 0, -2, 0),
    damage: { flying: 5, resting: 0 },
    pushes: true,
  },
  { parts: ["head", "neck"], reach: (part) => grown(part, BITE_MARGIN), damage: { flying: 10, resting: 10 } },
];
/** In blocks a tick. The outward push is divided by the distance from the body. */
const PUSH = { outward: 4, upward: 0.2 };

/** Vanilla's tags `dragon_immune` and `dragon_transparent`. */
export const UNBREAKABLE = new Set(
  `barrier bedrock end_portal end_portal_frame end_gateway command_block repeating_command_block chain_command_block
  structure_block jigsaw moving_piston obsidian crying_obsidian end_stone iron_bars respawn_anchor
  reinforced_deepslate`.split(/\s+/),
);
export const UNFELT = new Set(["light", "fire", "soul_fire"]);

function pushFrom(body: Vec3, victim: Vec3): Vec3 {
  const { x, z } = victim.minus(body);
  const strength = PUSH.outward / Math.max(x * x + z * z, 0.1);
  return new Vec3(x * strength, PUSH.upward, z * strength);
}

/** Its wings throw creatures aside, and in flight hurt them. Its head and neck bite. */
export function strikeAround(dragon: Dragon): void {
  const [, , body] = dragon.parts;
  const stance = isAtRest(dragon.state.phase) ? "resting" : "flying";
  const zones = HAZARDS.flatMap(({ parts, reach, damage, pushes }) =>
    dragon.parts
      .filter(({ shape }) => parts.includes(shape.name))
      .map((part) => ({ box: reach(part.box()), amount: damage[stance], pushes })),
  );
  const isExposed = (entity: Entity): entity is Living =>
    entity instanceof Living && entity !== dragon && !(entity instanceof Player && entity.isCreative);

  for (const victim of [...dragon.level.entities.active].filter(isExposed)) {
    const [box, wasRecovering] = [victim.box(), victim.isRecovering];
    const touched = zones.filter((zone) => overlap(zone.box, box));
    for (const { amount, pushes } of touched) {
      if (pushes) shove(victim, pushFrom(body.position, victim.position));
      if (amount > 0) victim.hurt({ type: "mob_attack", amount, attacker: dragon });
    }
    // The second wing has pushed since the blow was sent.
    if (victim.isRecovering && !wasRecovering) victim.sendVelocity();
  }
}

/** Its head, neck and body destroy blocks, with no drops. Returns whether they are in any that they cannot. */
export function smashBlocks({ level, parts }: Dragon): boolean {
  let isBlocked = false;
  for (const part of parts.slice(0, 3)) {
    touches(level, part.box(), ({ name, isAir }, x, y, z) => {
      if (isAir || UNFELT.has(name)) return false;
      if (UNBREAKABLE.has(name) || !level.rules.mobGriefing) isBlocked = true;
      else level.setBlock(new Vec3(x, y, z), AIR);
      return false;
    });
  }
  return isBlocked;
}
