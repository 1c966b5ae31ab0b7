/** A player's stomach and experience. */

export const FULL_FOOD = 20;

export class Stomach {
  food = FULL_FOOD;
  saturation = 5;
  exhaustion = 0;
  /** Ticks toward the next heart healed or lost. */
  timer = 0;

  fill(points: number, saturation: number): void {
    this.food = Math.min(FULL_FOOD, this.food + points);
    this.saturation = Math.min(this.food, this.saturation + saturation);
  }
}

export class Experience {
  level = 0;
  /** Points toward the next level. */
  points = 0;
  total = 0;

  get pointsNeeded(): number {
    if (this.level >= 30) return 9 * this.level - 158;
    return this.level >= 15 ? 5 * this.level - 38 : 2 * this.level + 7;
  }

  addPoints(points: number): void {
    this.total = Math.max(0, this.total + points);
    this.points += points;
    for (; this.points >= this.pointsNeeded; this.level++) this.points -= this.pointsNeeded;
    while (this.points < 0 && this.level > 0) {
      this.level--;
      this.points += this.pointsNeeded;
    }
    this.points = Math.max(0, this.points);
  }

  addLevels(levels: number): void {
    const progress = this.points / this.pointsNeeded;
    this.level = Math.max(0, this.level + levels);
    this.points = Math.floor(progress * this.pointsNeeded);
  }
}
