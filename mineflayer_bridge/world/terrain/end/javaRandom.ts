/** The generator that the specification of `java.util.Random` defines, for what a seed must give as in vanilla. */
const MULTIPLIER = 0x5deece66dn;
const INCREMENT = 11n;

export class JavaRandom {
  #state: bigint;

  constructor(seed: number) {
    this.#state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  }

  /** The next number of so many bits, at most 32, without a sign. */
  bits(count: number): number {
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + INCREMENT);
    return Number(this.#state >> BigInt(48 - count));
  }

  /** A whole number in [0, bound). */
  below(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.bits(31)) / 2 ** 31);
    const fairLimit = 2 ** 31 - (2 ** 31 % bound);
    for (;;) {
      const drawn = this.bits(31);
      if (drawn < fairLimit) return drawn % bound;
    }
  }

  /** A copy, in the order that the specification of `Collections.shuffle` gives. */
  shuffled<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [copy[last], copy[other]] = [copy[other], copy[last]];
    }
    return copy;
  }
}
