/** A binary heap that gives the value with the lowest key first. */
export class Heap<T> {
  private readonly keys: number[] = [];
  private readonly values: T[] = [];

  /** Infinity when empty. */
  get lowestKey(): number {
    return this.keys.length > 0 ? this.keys[0] : Infinity;
  }

  push(key: number, value: T): void {
    const { keys, values } = this;
    let at = keys.length;
    while (at > 0 && keys[(at - 1) >> 1] > key) {
      const parent = (at - 1) >> 1;
      keys[at] = keys[parent];
      values[at] = values[parent];
      at = parent;
    }
    keys[at] = key;
    values[at] = value;
  }

  /** The heap must not be empty. */
  pop(): T {
    const { keys, values } = this;
    const top = values[0];
    const last = keys.length - 1;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[at] = keys[child];
      values[at] = values[child];
      at = child;
    }
    keys[at] = keys[last];
    values[at] = values[last];
    keys.pop();
    values.pop();
    return top;
  }
}
