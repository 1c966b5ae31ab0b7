/** Which player the dragon has in mind, for each thing that it may do to one. */
import type { Vec3 } from "vec3";
import { raycast } from "../../blocks/raycast.ts";
import type { Player } from "../../entities/player.ts";
import type { Dragon } from "./dragon.ts";
import { perchOf } from "./waypoints.ts";

const RANGE = { sight: 128, breath: 20, breathRise: 10, blame: 64 };

export function mayAttack({ level }: Dragon, player: Player): boolean {
  return player.isAlive && !player.isCreative && level.difficulty !== "peaceful";
}

export function sees(dragon: Dragon, player: Player, range = RANGE.sight): boolean {
  const isNear = dragon.position.distanceTo(player.position) <= range;
  return isNear && raycast(dragon.level, dragon.eyes(), player.eyes()) === null;
}

function nearest(dragon: Dragon, point: Vec3, test = (_: Player) => true): Player | undefined {
  return dragon.level.players
    .filter((player) => mayAttack(dragon, player) && test(player))
    .sort((a, b) => a.position.distanceTo(point) - b.position.distanceTo(point))[0];
}

/** The one whom it is strafing. */
export function preyOf(dragon: Dragon): Player | undefined {
  return nearest(dragon, dragon.position, ({ name }) => name === dragon.state.prey);
}

export function foeAtPortal(dragon: Dragon): Player | undefined {
  return nearest(dragon, perchOf(dragon.level));
}

export function foeInSight(dragon: Dragon): Player | undefined {
  return nearest(dragon, dragon.position, (player) => sees(dragon, player));
}

export function foeToBreatheOn(dragon: Dragon): Player | undefined {
  const isLevel = ({ position }: Player) => Math.abs(position.y - dragon.position.y) <= RANGE.breathRise;
  return nearest(dragon, dragon.position, (player) => isLevel(player) && sees(dragon, player, RANGE.breath));
}

/** For a crystal that no player was seen to destroy. */
export function foeToBlame(dragon: Dragon, crystal: Vec3): Player | undefined {
  return nearest(dragon, crystal, ({ position }) => position.distanceTo(crystal) <= RANGE.blame);
}
