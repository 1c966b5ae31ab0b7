import type { Counts } from "../../wire/bot.ts";

export interface Stack {
  name: string;
  count: number;
}

export function add(counts: Counts, name: string, count: number): void {
  if (count > 0) counts[name] = (counts[name] ?? 0) + count;
}

export function total(stacks: (Stack | null)[]): Counts {
  const counts: Counts = {};
  for (const stack of stacks) if (stack) add(counts, stack.name, stack.count);
  return counts;
}

export function rise(before: Counts, after: Counts): Counts {
  const counts: Counts = {};
  for (const [name, count] of Object.entries(after)) add(counts, name, count - (before[name] ?? 0));
  return counts;
}
