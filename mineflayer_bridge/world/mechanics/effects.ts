import type { Entity } from "../entities/entity.ts";
import { type Effect, Living } from "../entities/living.ts";
import { Player } from "../entities/player.ts";
import type { Mechanic } from "../mechanic.ts";

/** Each level halves the wait between an effect's pulses. */
const pulses = ({ ticks, amplifier }: Effect, period: number) =>
  ticks % Math.max(1, period >> Math.min(amplifier, 31)) === 0;

/** What an effect does each tick. Others, such as haste and resistance, are read where they matter. */
const EACH_TICK: Record<string, (entity: Living, effect: Effect) => void> = {
  regeneration: (entity, effect) => pulses(effect, 50) && entity.heal(1),
  poison: (entity, effect) =>
    pulses(effect, 25) && entity.health > 1 && entity.hurt({ type: "magic", amount: 1 }),
  wither: (entity, effect) => pulses(effect, 40) && entity.hurt({ type: "wither", amount: 1 }),
  instant_health: (entity, { amplifier }) => entity.heal(4 * 2 ** amplifier),
  instant_damage: (entity, { amplifier }) => entity.hurt({ type: "magic", amount: 6 * 2 ** amplifier }),
  hunger: (entity, { amplifier }) => entity instanceof Player && entity.exhaust(0.005 * (amplifier + 1)),
  saturation: (entity, { amplifier }) =>
    entity instanceof Player && entity.stomach.fill(amplifier + 1, 2 * amplifier + 2),
};

/** Status effects. */
export const effects: Mechanic = (level) => {
  const isAffected = (entity: Entity): entity is Living =>
    entity instanceof Living && entity.effects.size > 0;
  const affected = level.entities.counter(isAffected);
  return {
    tick() {
      if (affected() === 0) return;
      for (const entity of level.entities.active) {
        if (!isAffected(entity)) continue;
        for (const [name, effect] of entity.effects) {
          EACH_TICK[name]?.(entity, effect);
          if (--effect.ticks <= 0) entity.removeEffect(name);
        }
      }
    },
    joined: (player) => player.sendEffects(),
  };
};
