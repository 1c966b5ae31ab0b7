import type { Vec3 } from "vec3";
import type { Level } from "../level.ts";
import { Animal } from "./animal.ts";

export class Chicken extends Animal {
  constructor(level: Level, type: string, position: Vec3) {
    super(level, type, position);
    this.startEgg();
  }

  protected override decide(): void {
    super.decide();
    if (this.isRunning("egg")) return;
    if (!this.isBaby) this.level.dropItem(this.position, { item: "egg", count: 1 });
    this.startEgg();
  }

  protected override travel(): void {
    super.travel();
    if (!this.onGround && this.velocity.y < 0) this.velocity.y *= 0.6;
  }

  private startEgg(): void {
    this.startTimer("egg", 6000 + this.level.random.below(6000));
  }
}
