import { Vec3 } from "vec3";
import { z } from "zod";
import {
  DRAGON_HEALTH,
  isAtRest,
  isPerched,
  PARTS,
  type Part,
  PHASES,
  type Phase,
  type Pose,
  TRAIL_TICKS,
} from "../../../gamedata/dragon.ts";
import { checkTag } from "../../commands/tags.ts";
import { BLAST_DAMAGE, type Damage } from "../../entities/damage.ts";
import { type Fields, readFields, writeFields } from "../../entities/fields.ts";
import { Living, type SavedLiving } from "../../entities/living.ts";
import { Player } from "../../entities/player.ts";
import type { Level } from "../../level.ts";
import { smashBlocks, strikeAround } from "./contact.ts";
import { dissolve } from "./dying.ts";
import { controlsToward, fly } from "./flight.ts";
import { mayAttack } from "./foes.ts";
import { drawHealth } from "./healing.ts";
import { DragonPart } from "./part.ts";
import { BEHAVIOURS, runPhase } from "./phases.ts";

/** All that it remembers, as data that a save can hold. */
class DragonState {
  phase: Phase = "hovering";
  phaseTicks = 0;
  /** The points that it has still to fly through, the next first. */
  route: Vec3[] = [];
  /** Which way round it circles: 1 or -1. */
  spin = 1;
  /** In degrees a tick. */
  turnRate = 0;
  trail: Pose["trail"] = [];
  /** Whether it is inside blocks that it cannot break. */
  isSlowed = false;
  /** The name of the player whom it strafes, and for how long it has had them in sight. */
  prey: string | null = null;
  aimTicks = 0;
  /** Since it landed. */
  breaths = 0;
  /** Since damage last drove it off its perch. */
  perchDamage = 0;
  /** The entity id of the crystal that heals it. */
  crystal: number | null = null;
  deadTicks = 0;
  /** What it leaves behind. Only a world's own dragon is worth more. */
  experience = 500;
  /** The last player to hurt it, and the world's age then. */
  lastBlow: { by: string; at: number } | null = null;
}

const TAG = z.strictObject({
  DragonPhase: z
    .int()
    .min(0)
    .max(PHASES.length - 1)
    .optional(),
});
const PERCH_TOLERANCE = DRAGON_HEALTH / 4;
/** A player who hurt it this recently has the credit for its death. */
const CREDIT_TICKS = 100;
const MIDDLE = new Vec3(0, 0, 0);
const ARROWS = new Set(["arrow", "trident"]);

/** Only players and explosions harm it, and arrows do not while it is perched. */
function isFelt({ type, attacker, amount }: Damage, phase: Phase): boolean {
  const isWarded = phase === "dying" || (ARROWS.has(type) && isPerched(phase));
  return amount > 0 && !isWarded && (attacker instanceof Player || BLAST_DAMAGE.has(type));
}

/** Its head takes the whole of a blow, and any other part a quarter and up to 1 more. */
function takenBy(part: Part["name"], damage: Damage): Damage {
  return part === "head" ? damage : { ...damage, amount: damage.amount / 4 + Math.min(damage.amount, 1) };
}

/** The ender dragon. It flies through blocks, and is hit through its parts. What it does when is in phases.ts. */
export class Dragon extends Living {
  readonly state = new DragonState();
  readonly #parts = PARTS.map((shape) => new DragonPart(this, shape));

  constructor(level: Level, position: Vec3) {
    super(level, "ender_dragon", position, DRAGON_HEALTH);
    this.fireImmune = true;
    this.blocksBuilding = false;
    this.yaw = level.random.between(0, 360);
    this.settle();
  }

  override get parts(): readonly DragonPart[] {
    return this.#parts;
  }

  override get trackingRange(): number {
    return 160;
  }

  override get mayUsePortals(): boolean {
    return false;
  }

  /** It may follow a player out of the arena, and comes back from there for as long as the arena runs. */
  override get isSimulated(): boolean {
    return super.isSimulated || this.level.timePassesAt(this.position) || this.level.isActive(MIDDLE);
  }

  get head(): DragonPart {
    return this.#parts[0];
  }

  override configure(tag: unknown): void {
    const { DragonPhase } = checkTag(tag, TAG);
    if (DragonPhase !== undefined) this.enter(PHASES[DragonPhase]);
  }

  enter(phase: Phase): void {
    BEHAVIOURS[this.state.phase].atEnd?.(this);
    Object.assign(this.state, { phase, phaseTicks: 0 });
    this.state.route = BEHAVIOURS[phase].route?.(this) ?? [];
  }

  markPrey(player: Player | undefined): void {
    Object.assign(this.state, { prey: player?.name ?? null, aimTicks: 0 });
  }

  /** Turns on a player, if it was only circling. */
  strafe(player: Player): void {
    if (this.state.phase !== "circling" || !mayAttack(this, player)) return;
    this.markPrey(player);
    this.enter("strafing");
  }

  override tick(): void {
    this.age++;
    if (this.health <= 0) {
      dissolve(this);
      return;
    }
    drawHealth(this);
    this.advance();
    if (!this.isRecovering) strikeAround(this);
    this.state.isSlowed = smashBlocks(this);
  }

  override hurt(damage: Damage, part: Part["name"] = "body"): boolean {
    if (damage.type === "generic_kill") {
      this.remove();
      return true;
    }
    const { state, health } = this;
    if (!this.isAlive || !isFelt(damage, state.phase)) return false;
    if (damage.attacker instanceof Player) state.lastBlow = { by: damage.attacker.name, at: this.level.age };
    super.hurt(takenBy(part, damage));
    if (this.health <= 0) this.succumb();
    else if (isAtRest(state.phase)) this.endure(health - this.health);
    return true;
  }

  override addEffect(): boolean {
    return false;
  }

  override teleport(position: Vec3, yaw?: number, pitch?: number): void {
    super.teleport(position, yaw, pitch);
    this.settle();
  }

  override sendUpdates(): void {
    this.setMetadata("phase", "int", PHASES.indexOf(this.state.phase));
    super.sendUpdates();
  }

  override save(): SavedLiving & { state: Fields } {
    return { ...super.save(), state: readFields(this.state) };
  }

  override restore(saved: SavedLiving & { state: Fields }): void {
    super.restore(saved);
    writeFields(this.state, saved.state, this.level.entities);
    this.placeParts();
  }

  /** Does as its phase says, and flies on toward the next point of its route. */
  private advance(): void {
    const { state } = this;
    state.trail = [{ y: this.position.y, yaw: this.yaw }, ...state.trail.slice(0, TRAIL_TICKS - 1)];
    runPhase(this);
    if (state.route.length > 0) fly(this, controlsToward(this, state.route[0], BEHAVIOURS[state.phase]));
    this.placeParts();
  }

  /** Makes it as if it had been here all along. */
  private settle(): void {
    this.state.trail = Array.from({ length: TRAIL_TICKS }, () => ({ y: this.position.y, yaw: this.yaw }));
    this.placeParts();
  }

  private placeParts(): void {
    const { phase, trail } = this.state;
    const pose = { position: this.position, yaw: this.yaw, phase, trail };
    for (const part of this.#parts) part.position = part.shape.place(pose);
  }

  private endure(damage: number): void {
    this.state.perchDamage += damage;
    if (this.state.perchDamage <= PERCH_TOLERANCE) return;
    this.state.perchDamage = 0;
    this.enter("taking_off");
  }

  /** It counts as killed at once, but one that is in the air first flies to the exit portal. */
  private succumb(): void {
    const { level, state } = this;
    const isRecent = state.lastBlow && level.age - state.lastBlow.at <= CREDIT_TICKS;
    const slayer = level.players.find(({ name }) => isRecent && name === state.lastBlow?.by);
    if (slayer) level.hooks.emit("did", slayer, { kind: "player_killed_entity", entity: this });
    if (isAtRest(state.phase)) return;
    this.health = 1;
    this.enter("dying");
  }
}
