import type { Vec3 } from "vec3";
import { protectedShare } from "../../gamedata/enchantmentEffects.ts";
import { registry } from "../../gamedata/registry.ts";
import { enchantmentLevel, type Stack } from "../../gamedata/stack.ts";
import type { Level } from "../level.ts";
import {
  afterArmour,
  BLAST_DAMAGE,
  DAMAGE_TYPES,
  type Damage,
  FIRE_DAMAGE,
  IGNORES_ARMOUR,
  UNSTOPPABLE,
} from "./damage.ts";
import { Entity, type SavedEntity } from "./entity.ts";
import { isUnderWater } from "./surroundings.ts";

export interface Effect {
  /** 0 for level I. */
  amplifier: number;
  ticks: number;
}

export interface SavedLiving extends SavedEntity {
  health: number;
  absorption: number;
  air: number;
  effects: [string, Effect][];
}

/** By the names that commands use, such as `fire_resistance`. */
export const EFFECT_IDS = new Map(
  registry.effectsArray.map(({ name, id }) => [name.replace(/\B[A-Z]/g, "_$&").toLowerCase(), id]),
);
export const FULL_AIR = 300;
const RECOVERY_TICKS = 10;
const DYING_TICKS = 20;
const DEATH_STATUS = 3;
/** Full cubes that one can see and breathe through. */
const NOT_SUFFOCATING = /glass|_leaves$|^mangrove_roots$/;

/** An entity with health. It drowns, suffocates, takes knockback and dies; moving it is up to the subclass. */
export class Living extends Entity {
  maxHealth: number;
  health: number;
  absorption = 0;
  air = FULL_AIR;
  /** False for the undead and for fish. */
  drowns = true;
  readonly effects = new Map<string, Effect>();
  /** The last damage that took effect, and the world's age then. */
  lastHurt: (Damage & { at: number }) | null = null;
  private recovery = { untilTick: 0, amount: 0 };
  private dyingTicks = 0;
  private sentHealth = Number.NaN;

  constructor(level: Level, type: string, position: Vec3, maxHealth: number) {
    super(level, type, position);
    this.maxHealth = this.health = maxHealth;
    this.blocksBuilding = true;
    this.stepHeight = 0.6;
  }

  get isAlive(): boolean {
    return this.health > 0 && !this.removed;
  }

  override get mayUsePortals(): boolean {
    return this.isAlive;
  }

  override get stopsMissiles(): boolean {
    return this.isAlive;
  }

  get takesCriticalBlows(): boolean {
    return true;
  }

  /** True for half a second after a blow. */
  get isRecovering(): boolean {
    return this.level.age < this.recovery.untilTick;
  }

  get eyesInWater(): boolean {
    return this.inWater && isUnderWater(this.level, this.position.offset(0, this.eyeHeight - 1 / 9, 0));
  }

  override tick(): void {
    super.tick();
    if (this.isAlive) this.breathe();
    else if (this.type !== "player" && ++this.dyingTicks >= DYING_TICKS) this.remove();
  }

  heal(amount: number): void {
    if (this.isAlive) this.health = Math.min(this.maxHealth, this.health + amount);
  }

  /** For half a second after a blow, only the excess of a harder one counts. */
  override hurt(damage: Damage): boolean {
    if (!this.isAlive || this.isImmuneTo(damage)) return false;
    if (!UNSTOPPABLE.has(damage.type) && this.level.hooks.first("prevents", this, damage)) return false;
    const recovering = this.isRecovering;
    const amount = damage.amount - (recovering ? this.recovery.amount : 0);
    if (amount < 0 || (recovering && amount === 0)) return false;
    this.recovery.amount = damage.amount;
    this.lastHurt = { ...damage, at: this.level.age };
    this.lose({ ...damage, amount });
    if (!recovering) this.flinch(damage);
    this.level.hooks.emit("hurt", this, damage);
    if (this.health <= 0) {
      this.recovery.untilTick = 0;
      this.sendStatus(DEATH_STATUS);
      this.level.hooks.emit("died", this, damage);
    }
    return true;
  }

  /** Pushes it away from a point. A plain blow has strength 0.4. */
  knockBack(from: Vec3, strength: number): void {
    const away = this.position.minus(from);
    const push = (strength * (1 - this.armour().knockbackResistance)) / (Math.hypot(away.x, away.z) || 1);
    const { x, y, z } = this.velocity;
    this.velocity.set(
      x / 2 + away.x * push,
      this.onGround ? Math.min(0.4, y / 2 + strength) : y,
      z / 2 + away.z * push,
    );
    this.sendVelocity();
  }

  armour(): { points: number; toughness: number; knockbackResistance: number } {
    return { points: 0, toughness: 0, knockbackResistance: 0 };
  }

  wornArmour(): Stack[] {
    return [];
  }

  /** The highest level of an enchantment on its armour. */
  wornLevel(enchantment: string): number {
    return Math.max(0, ...this.wornArmour().map((piece) => enchantmentLevel(piece, enchantment)));
  }

  override ignite(ticks: number): void {
    super.ignite(ticks - Math.floor(ticks * 0.15 * this.wornLevel("fire_protection")));
  }

  /** 0 without the effect, 1 for level I. */
  effectLevel(name: string): number {
    return (this.effects.get(name)?.amplifier ?? -1) + 1;
  }

  /** A stronger or longer effect replaces a weaker one. Returns whether this one did. */
  addEffect(name: string, ticks: number, amplifier = 0): boolean {
    const old = this.effects.get(name);
    if (old && (old.amplifier > amplifier || (old.amplifier === amplifier && old.ticks >= ticks)))
      return false;
    this.effects.set(name, { amplifier, ticks });
    this.level.entities.revision++;
    if (name === "absorption") this.absorption = 4 * (amplifier + 1);
    this.sendEffects();
    return true;
  }

  removeEffect(name: string): void {
    if (!this.effects.delete(name)) return;
    if (name === "absorption") this.absorption = 0;
    this.broadcast("remove_entity_effect", { entityId: this.id, effectId: EFFECT_IDS.get(name) });
  }

  sendEffects(): void {
    for (const [name, { amplifier, ticks }] of this.effects) {
      const effect = { effectId: EFFECT_IDS.get(name), amplifier: (amplifier << 24) >> 24, duration: ticks };
      this.broadcast("entity_effect", { entityId: this.id, ...effect, hideParticles: 0 });
    }
  }

  override sendUpdates(): void {
    if (this.health !== this.sentHealth) this.setMetadata("health", "float", this.health);
    this.sentHealth = this.health;
    super.sendUpdates();
  }

  override save(): SavedLiving {
    const { health, absorption, air } = this;
    return { ...super.save(), health, absorption, air, effects: structuredClone([...this.effects]) };
  }

  override restore(saved: SavedLiving): void {
    super.restore(saved);
    this.health = saved.health;
    this.absorption = saved.absorption;
    this.air = saved.air;
    for (const [name, effect] of saved.effects) this.effects.set(name, effect);
    this.level.entities.revision++;
  }

  protected isImmuneTo({ type }: Damage): boolean {
    return FIRE_DAMAGE.has(type) && (this.fireImmune || this.effects.has("fire_resistance"));
  }

  protected lose({ type, amount }: Damage): void {
    const { points, toughness } = this.armour();
    let harm = IGNORES_ARMOUR.has(type) ? amount : afterArmour(amount, points, toughness);
    if (!UNSTOPPABLE.has(type) && type !== "starve")
      harm *= Math.max(0, 1 - 0.2 * this.effectLevel("resistance"));
    harm *= 1 - protectedShare(this.wornArmour(), type);
    const absorbed = Math.min(harm, this.absorption);
    this.absorption -= absorbed;
    this.health = Math.max(0, Math.fround(this.health - harm + absorbed));
    this.level.entities.touch(this);
  }

  private flinch({ type, attacker, origin }: Damage): void {
    this.recovery.untilTick = this.level.age + RECOVERY_TICKS;
    const cause = attacker ? attacker.id + 1 : 0;
    const source = { sourceTypeId: DAMAGE_TYPES[type].id, sourceCauseId: cause, sourceDirectId: cause };
    this.broadcast("damage_event", { entityId: this.id, ...source });
    if (attacker && !BLAST_DAMAGE.has(type)) this.knockBack(origin ?? attacker.position, 0.4);
  }

  private savesBreath(): boolean {
    const level = this.wornLevel("respiration");
    return level > 0 && this.level.random.below(level + 1) > 0;
  }

  private breathe(): void {
    const atEyes = this.level.block(this.eyes());
    if (atEyes.isFullCube && !NOT_SUFFOCATING.test(atEyes.name)) this.hurt({ type: "in_wall", amount: 1 });
    const isSubmerged =
      this.drowns && this.eyesInWater && this.level.block(this.eyes()).name !== "bubble_column";
    if (!isSubmerged || this.effects.has("water_breathing")) {
      this.air = Math.min(FULL_AIR, this.air + 4);
    } else if (!this.savesBreath() && --this.air <= -20) {
      this.air = 0;
      this.hurt({ type: "drown", amount: 2 });
    }
  }
}
