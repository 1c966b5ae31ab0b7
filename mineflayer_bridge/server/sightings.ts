/** Keeps what each bot has seen in fair play on one server, so that it still knows it after a rejoin. */
import type { SeenEntry } from "../wire/pipe.ts";

/** For each bot. An entry is one valuable block, or the spaces of one section. The oldest are forgotten first. */
const MOST_KEPT = 20_000;

export class Sightings {
  private readonly byBot = new Map<string, Map<string, string>>();

  /** Starts from the `fields` in a saved world's state. */
  constructor({ seen = [] }: { seen?: [string, SeenEntry[]][] } = {}) {
    for (const [name, entries] of seen) this.add(name, entries);
  }

  add(name: string, entries: SeenEntry[]): void {
    const known = this.byBot.get(name) ?? new Map<string, string>();
    this.byBot.set(name, known);
    for (const [key, value] of entries) {
      known.delete(key);
      if (value) known.set(key, value);
    }
    for (const key of known.keys().take(Math.max(0, known.size - MOST_KEPT))) known.delete(key);
  }

  of(name: string): SeenEntry[] {
    return [...(this.byBot.get(name) ?? [])];
  }

  /** The fields that a saved world's state keeps for this. */
  fields(): object {
    return this.byBot.size === 0 ? {} : { seen: [...this.byBot.keys()].map((name) => [name, this.of(name)]) };
  }
}
