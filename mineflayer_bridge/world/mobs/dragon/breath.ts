/** The dragon's breath: clouds that hurt whoever stands in them, and the fireballs that leave one. */
import { Vec3 } from "vec3";
import { CLOUD_HEIGHT } from "../../../gamedata/dragon.ts";
import { registry } from "../../../gamedata/registry.ts";
import { grown } from "../../blocks/geometry.ts";
import { Entity, type SavedEntity } from "../../entities/entity.ts";
import { Living } from "../../entities/living.ts";
import type { Level } from "../../level.ts";
import { Fireball } from "../nether/fireball.ts";
import type { Dragon } from "./dragon.ts";
import { headingOf } from "./flight.ts";

/** `growth` is in blocks a tick. */
const CLOUDS = {
  breath: { radius: 5, growth: 0, ticks: 200, damage: 3 },
  fireball: { radius: 3, growth: 4 / 600, ticks: 600, damage: 6 },
};
type Source = keyof typeof CLOUDS;

interface SavedCloud extends SavedEntity {
  source: Source;
  radius: number;
}

/** A new cloud is harmless for this long, and a creature that it has hurt is spared as long. */
const WAIT_TICKS = 20;
const PULSE_TICKS = 5;
const SMALLEST_RADIUS = 0.5;
/** A fireball's cloud settles on a creature this near. */
const SPLASH = { range: 4, rise: 2 };
const PARTICLE = { particleId: registry.particlesByName.dragon_breath.id };

const isDragon = ({ type }: Entity) => type === "ender_dragon";

export class BreathCloud extends Entity {
  source: Source;
  /** By entity id: this cloud's age when it last hurt them. */
  private readonly hurtAt = new Map<number, number>();

  constructor(level: Level, position: Vec3, source: Source = "fireball") {
    super(level, "area_effect_cloud", position);
    this.source = source;
    this.height = CLOUD_HEIGHT;
    this.radius = CLOUDS[source].radius;
    this.setMetadata("particle", "particle", PARTICLE);
  }

  override get trackingRange(): number {
    return 160;
  }

  get radius(): number {
    return this.width / 2;
  }

  set radius(radius: number) {
    this.width = 2 * radius;
  }

  override tick(): void {
    const { growth, ticks } = CLOUDS[this.source];
    if (++this.age >= WAIT_TICKS + ticks || this.radius < SMALLEST_RADIUS) this.remove();
    if (this.removed || this.age < WAIT_TICKS) return;
    this.radius += growth;
    if (this.age % PULSE_TICKS === 0) this.harm();
  }

  override sendUpdates(): void {
    this.setMetadata("radius", "float", this.radius);
    this.setMetadata("waiting", "boolean", this.age < WAIT_TICKS);
    super.sendUpdates();
  }

  override save(): SavedCloud {
    return { ...super.save(), source: this.source, radius: this.radius };
  }

  override restore(saved: SavedCloud): void {
    super.restore(saved);
    this.source = saved.source;
    this.radius = saved.radius;
  }

  private harm(): void {
    const { entities } = this.level;
    const attacker = [...entities.active].find(isDragon);
    for (const victim of entities.within(this.box())) {
      if (!(victim instanceof Living) || victim.position.xzDistanceTo(this.position) > this.radius) continue;
      if (this.age - (this.hurtAt.get(victim.id) ?? 0) < WAIT_TICKS) continue;
      this.hurtAt.set(victim.id, this.age);
      victim.hurt({
        type: attacker ? "indirect_magic" : "magic",
        amount: CLOUDS[this.source].damage,
        attacker,
      });
    }
  }
}

/** It does no harm itself, and cannot be struck back. */
export class DragonFireball extends Fireball {
  constructor(level: Level, position: Vec3) {
    super(level, "dragon_fireball", position);
  }

  override get trackingRange(): number {
    return 64;
  }

  protected override spares(victim: Entity): boolean {
    return isDragon(victim);
  }

  protected override strike(): void {
    this.land();
  }

  protected override land(): void {
    const { level, position } = this;
    const victim = level.entities
      .within(grown(this.box(), SPLASH.range, SPLASH.rise, SPLASH.range))
      .find((entity) => entity instanceof Living && entity.position.distanceTo(position) < SPLASH.range);
    level.entities.add(new BreathCloud(level, (victim ?? this).position.clone()));
    this.remove();
  }
}

export function spitAt(dragon: Dragon, prey: Living): void {
  const mouth = dragon.head.position.plus(headingOf(dragon)).translate(0, 1, 0);
  new DragonFireball(dragon.level, mouth).hurl(
    dragon,
    prey.position.offset(0, prey.height / 2, 0).subtract(mouth),
  );
}

/** Lays a cloud on the ground before a perched dragon's head. Over the void it hangs at the head's height. */
export function breathe(dragon: Dragon): void {
  const { level, head } = dragon;
  const { x, z } = head.position.plus(headingOf(dragon).scale(CLOUDS.breath.radius / 2));
  const top = Math.floor(head.position.y + head.height / 2);
  const below = Array.from({ length: top + 1 - level.dimension.minY }, (_, down) => top - down);
  const ground = below.find((y) => !level.block(new Vec3(x, y, z)).isAir) ?? top;
  level.entities.add(new BreathCloud(level, new Vec3(x, ground + 1, z), "breath"));
}

/** That cloud lasts only while the dragon breathes. */
export function dropBreath({ level }: Dragon): void {
  for (const cloud of level.entities.active)
    if (cloud instanceof BreathCloud && cloud.source === "breath") cloud.remove();
}
