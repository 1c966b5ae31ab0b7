import type { Player } from "../entities/player.ts";
import type { Mechanic } from "../mechanic.ts";
import { type Stack, toWire } from "../windows/stack.ts";

/** The protocol's numbers for `player.equipmentSlots()`. */
const EQUIPMENT_IDS = [0, 1, 5, 4, 3, 2];
const CREATIVE_ABILITIES = 0b1101;
const FLYING = 0b10;

type Topic = "abilities" | "health" | "experience" | "equipment";

function isSame(before: unknown[], now: unknown[]): boolean {
  for (let index = 0; index < now.length; index++) if (before[index] !== now[index]) return false;
  return before.length === now.length;
}

/**
 * Sends each client its health, food, air, experience and abilities, and others' equipment, when they change.
 */
export const playerStatus: Mechanic = (level) => {
  const lastSent = new WeakMap<Player, Partial<Record<Topic, unknown[]>>>();

  function changed(player: Player, topic: Topic, values: unknown[]): boolean {
    const known = lastSent.get(player) ?? {};
    const before = known[topic];
    if (before && isSame(before, values)) return false;
    lastSent.set(player, { ...known, [topic]: values });
    return true;
  }

  function report(player: Player): void {
    const { health, experience, using, stomach } = player;
    if (changed(player, "abilities", [player.gameMode])) {
      const flags = player.isCreative ? CREATIVE_ABILITIES | (player.flying ? FLYING : 0) : 0;
      player.send("abilities", { flags, flyingSpeed: 0.05, walkingSpeed: 0.1 });
    }
    if (changed(player, "health", [health, stomach.food, stomach.saturation === 0])) {
      player.send("update_health", { health, food: stomach.food, foodSaturation: stomach.saturation });
    }
    if (changed(player, "experience", [experience.level, experience.points, experience.total])) {
      const experienceBar = experience.points / experience.pointsNeeded;
      player.send("experience", {
        experienceBar,
        level: experience.level,
        totalExperience: experience.total,
      });
    }
    if (player.watchers.size > 0) showEquipment(player);
    player.setMetadata("air_supply", "int", player.air);
    player.setMetadata("living_entity_flags", "byte", using ? (using.hand === "main" ? 1 : 3) : 0);
  }

  function showEquipment(player: Player): void {
    const stacks: (Stack | null)[] = player.equipmentSlots().map((index) => player.inventory.slots[index]);
    const shown: unknown[] = stacks.slice();
    for (const watcher of player.watchers) shown.push(watcher);
    if (!changed(player, "equipment", shown)) return;
    const equipments = stacks.map((stack, index) => ({ slot: EQUIPMENT_IDS[index], item: toWire(stack) }));
    player.sendToWatchers("entity_equipment", { entityId: player.id, equipments });
  }

  return {
    joined: (player) => void lastSent.delete(player),
    tickEnded() {
      for (const player of level.players) report(player);
    },
    packets: {
      client_command(player, { actionId }) {
        if (actionId === "request_stats") player.send("statistics", player.statistics.takeReply());
      },
    },
  };
};
