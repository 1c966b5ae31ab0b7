/** The server's statistics, which any player may ask for. */
import type { Statistics } from "../../wire/bot.ts";
import type { Tap } from "../tap.ts";
import { rise } from "./counts.ts";
import type { Names } from "./names.ts";

/** By the protocol's category id: our name for it, and what its ids stand for. */
const CATEGORIES: Record<number, [keyof Statistics, "blocks" | "items" | "entities"]> = {
  0: ["mined", "blocks"],
  1: ["crafted", "items"],
  2: ["used", "items"],
  4: ["picked_up", "items"],
  5: ["dropped", "items"],
  6: ["killed", "entities"],
};

export class Counters {
  replies = 0;
  private readonly tap: Tap;
  private readonly current: Statistics = {
    mined: {},
    crafted: {},
    used: {},
    picked_up: {},
    dropped: {},
    killed: {},
  };

  constructor(tap: Tap, names: Names) {
    this.tap = tap;
    // A reply may hold only the counters that changed.
    tap.fromServer.on("statistics", ({ entries }) => {
      this.replies++;
      for (const { categoryId, statisticId, value } of entries) {
        if (!(categoryId in CATEGORIES)) continue;
        const [category, things] = CATEGORIES[categoryId];
        this.current[category][names[things][statisticId] ?? "unknown"] = value;
      }
    });
  }

  request(): void {
    this.tap.send("client_command", { actionId: "request_stats" });
  }

  totals(): Statistics {
    return structuredClone(this.current);
  }
}

export function riseOfAll(before: Statistics, after: Statistics): Statistics {
  const categories = Object.values(CATEGORIES).map(([name]) => [name, rise(before[name], after[name])]);
  return Object.fromEntries(categories);
}

export function countsNothing(totals: Statistics): boolean {
  return Object.values(totals).every((counts) => Object.keys(counts).length === 0);
}
