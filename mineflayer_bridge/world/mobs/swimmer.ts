import { Vec3 } from "vec3";
import { FULL_AIR } from "../entities/living.ts";
import { LIVELY_RANGE, Mob } from "./mob.ts";

const DART_SPEED = 0.25;
const WATER_DRAG = 0.9;

/** Squid and fish. They dart about in water, and suffocate out of it. */
export class Swimmer extends Mob {
  override drowns = false;
  private dryTicks = 0;

  protected override decide(): void {
    const { random } = this.level;
    const startled = this.isRunning("player_blow");
    if (!this.inWater || !(startled || random.chance(0.2)) || !this.nearestPlayer(LIVELY_RANGE)) return;
    const way = new Vec3(random.between(-1, 1), random.between(-0.4, 0.4), random.between(-1, 1)).normalize();
    const goal = this.position.plus(way.scaled(DART_SPEED / (1 - WATER_DRAG)));
    if (this.level.block(goal.offset(0, this.height, 0)).fluid !== "water") return;
    this.face(goal);
    this.velocity = way.scale(DART_SPEED);
  }

  protected override act(): void {
    this.dryTicks = this.inWater ? 0 : this.dryTicks + 1;
    if (this.dryTicks > FULL_AIR && this.dryTicks % 20 === 0) this.hurt({ type: "drown", amount: 2 });
  }

  protected override travel(): void {
    if (!this.inWater) super.travel();
    else if (this.velocity.norm() < 0.02) this.velocity.set(0, 0, 0);
    else {
      this.move();
      this.velocity.scale(WATER_DRAG);
    }
  }

  protected override isIdle(): boolean {
    return this.inWater && this.isAlive && this.velocity.norm() === 0;
  }
}
