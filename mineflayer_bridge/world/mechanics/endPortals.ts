import { Vec3 } from "vec3";
import { touches } from "../blocks/collision.ts";
import { topOf } from "../blocks/footing.ts";
import { grown } from "../blocks/geometry.ts";
import type { Entity } from "../entities/entity.ts";
import { PerPlayer } from "../entities/perPlayer.ts";
import { Player } from "../entities/player.ts";
import type { Mechanic } from "../mechanic.ts";
import { layEndPlatform } from "../portals/endPlatform.ts";
import { travel } from "../travel.ts";

/** The part of its block that an End portal fills. */
const SHEET = { bottom: 6 / 16, top: 12 / 16 };
const WEST = 90;

function isInEndPortal(entity: Entity): boolean {
  const box = grown(entity.box(), -0.001);
  return touches(
    entity.level,
    box,
    ({ name }, _, y) => name === "end_portal" && box[1] < y + SHEET.top && box[4] > y + SHEET.bottom,
  );
}

/** End portals take what touches them to the End's platform, and from the End home. */
export const endPortals: Mechanic = (level) => {
  const { server } = level;
  /** As in vanilla, a player who leaves the End is shown the credits, and goes home when their client asks. */
  const watchesCredits = new PerPlayer<true>("endPortals.watchesCredits");
  const hasSeenCredits = new Set<string>();

  function enterEnd(entity: Entity): void {
    const end = server.dimensions.the_end;
    const feet = layEndPlatform(end);
    entity.fallDistance = 0;
    if (entity instanceof Player) travel(entity, end, feet, WEST, 0);
    else travel(entity, end, feet.offset(0, 1, 0));
  }

  function leaveEnd(entity: Entity): void {
    if (entity instanceof Player) {
      if (watchesCredits.has(entity)) return;
      watchesCredits.set(entity, true);
      entity.send("game_state_change", {
        reason: "win_game",
        gameMode: Number(!hasSeenCredits.has(entity.name)),
      });
      hasSeenCredits.add(entity.name);
      return;
    }
    const { overworld } = server;
    const spawn = server.spawnPoint().floor();
    const top = topOf(overworld.blockAt.bind(overworld), spawn.x, spawn.z);
    travel(entity, overworld, (top ? new Vec3(...top) : spawn).offset(0.5, 0, 0.5));
  }

  const inPortals = level.entities.counter((entity) => entity.inPortal);
  return {
    tick() {
      if (inPortals() === 0) return;
      for (const entity of level.entities.active) {
        if (!entity.inPortal || !entity.mayUsePortals || !isInEndPortal(entity)) continue;
        if (level.dimension.id === "the_end") leaveEnd(entity);
        else enterEnd(entity);
      }
    },
    prevents: (victim) => victim instanceof Player && watchesCredits.has(victim),
    left: (player) => watchesCredits.delete(player),
    packets: {
      client_command(player, { actionId }) {
        if (actionId !== "perform_respawn" || !watchesCredits.has(player)) return;
        const { overworld } = server;
        player.fallDistance = player.fireTicks = 0;
        travel(player, overworld, overworld.hooks.first("respawnPoint", player) ?? server.arrivalPoint());
      },
    },
    save: () => [...hasSeenCredits],
    restore(saved: string[]) {
      for (const name of saved) hasSeenCredits.add(name);
    },
  };
};
