import type { Vec3 } from "vec3";
import { nearestFirst } from "../blocks/footing.ts";
import type { BlockState } from "../blocks/state.ts";
import type { Damage } from "../entities/damage.ts";
import type { Level } from "../level.ts";
import { Monster } from "./monster.ts";

/** A second after a blow, it calls on those that hide within this box. */
const CALL = { ticks: 20, radius: 10, heights: [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5] };
/** That one more answers the call, after each that has. */
const FURTHER_CHANCE = 1 / 2;

export const isInfested = ({ name }: BlockState) => name.startsWith("infested_");

/** Adds the silverfish that hid in a block which has just been broken. */
export function releaseSilverfish(level: Level, cell: Vec3): void {
  if (level.rules.doTileDrops)
    level.entities.add(new Silverfish(level, "silverfish", cell.offset(0.5, 0, 0.5)));
}

/** One that is struck and lives rouses those nearby, and wakes others from infested blocks. */
export class Silverfish extends Monster {
  private isCalling = false;

  override hurt(damage: Damage): boolean {
    if (!super.hurt(damage)) return false;
    this.alertKin();
    if (damage.attacker && !this.isCalling) {
      this.isCalling = true;
      this.startTimer("alert", CALL.ticks);
    }
    return true;
  }

  protected override decide(): void {
    super.decide();
    if (!this.isCalling || this.isRunning("alert")) return;
    this.isCalling = false;
    if (this.level.rules.mobGriefing) this.wakeKin();
  }

  /** The infested blocks that its call may reach, level by level and the nearest first. */
  private hideouts(): Vec3[] {
    const [here, around] = [this.position.floored(), nearestFirst(CALL.radius)];
    return CALL.heights
      .flatMap((up) => around.map(([east, south]) => here.offset(east, up, south)))
      .filter((cell) => isInfested(this.level.block(cell)));
  }

  private wakeKin(): void {
    const { level } = this;
    let answers = 1;
    while (level.random.chance(FURTHER_CHANCE)) answers++;
    for (const cell of this.hideouts().slice(0, answers)) {
      level.breakBlock(cell);
      releaseSilverfish(level, cell);
    }
  }
}
