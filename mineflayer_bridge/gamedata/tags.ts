/** Vanilla's tags, which minecraft-data lacks. They are written as patterns, so they follow the version. */
import { perVersion } from "./registry.ts";
import { BLOCK_PATTERNS, ITEM_PATTERNS, PLACEHOLDERS } from "./tagPatterns.ts";

/** Tag (no `#`, no `minecraft:`) to the names in it, in the registry's order. */
export type Tags = Record<string, ReadonlySet<string>>;

/** The names that a pattern of tagPatterns.ts selects. */
export function select(pattern: string, names: string[], tags: Tags = {}): string[] {
  const terms = pattern.trim().split(/\s+/);
  const included = matcher(
    terms.filter((term) => !term.startsWith("-")),
    tags,
  );
  const excluded = matcher(
    terms.filter((term) => term.startsWith("-")).map((term) => term.slice(1)),
    tags,
  );
  return names.filter((name) => included.test(name) && !excluded.test(name));
}

function matcher(terms: string[], tags: Tags): RegExp {
  const choices = terms.flatMap((term) =>
    term.startsWith("#")
      ? [...tags[term.slice(1)]]
      : term.replaceAll("*", ".*").replace(/<(\w+)>/, (_, key) => `(${PLACEHOLDERS[key].join("|")})`),
  );
  return new RegExp(`^(${choices.join("|")})$`);
}

function resolve(patterns: Record<string, string>, entries: { name: string }[]): Tags {
  const names = entries.map((entry) => entry.name);
  const tags: Tags = Object.create(null);
  for (const [tag, pattern] of Object.entries(patterns)) tags[tag] = new Set(select(pattern, names, tags));
  return tags;
}

/** `itemTags().planks.has(name)`, or `itemTags(bot.registry)` for a server's version. */
export const itemTags = perVersion((data) => resolve(ITEM_PATTERNS, data.itemsArray));
export const blockTags = perVersion((data) => resolve(BLOCK_PATTERNS, data.blocksArray));

/** In the order of their protocol ids. */
export const FLUIDS = ["empty", "flowing_water", "water", "flowing_lava", "lava"];
export const FLUID_TAGS: Tags = {
  water: new Set(["water", "flowing_water"]),
  lava: new Set(["lava", "flowing_lava"]),
};
