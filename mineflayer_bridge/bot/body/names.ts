/** Checks the arguments that programs pass to primitives. They come from a model, so nothing is assumed. */
import type { Bot } from "mineflayer";
import { Vec3 } from "vec3";
import { allBlockTags, allItemTags } from "../../gamedata/ownTags.ts";
import type { Tags } from "../../gamedata/tags.ts";
import { PrimitiveError } from "../../primitives/failure.ts";
import { bodyOf } from "./body.ts";
import type { Point } from "./senses/grid.ts";

/** The items that a name or `#tag` stands for. */
export function itemNames(bot: Bot, name: unknown): ReadonlySet<string> {
  const { registry } = bodyOf(bot).self;
  return resolve("item", name, registry.itemsByName, () => allItemTags(registry));
}

/** The blocks that a name or `#tag` stands for. An ore's deepslate form counts as that ore. */
export function blockNames(bot: Bot, name: unknown): ReadonlySet<string> {
  const { registry } = bodyOf(bot).self;
  const names = resolve("block", name, registry.blocksByName, () => allBlockTags(registry));
  const deep = [...names].filter((ore) => ore.endsWith("_ore")).map((ore) => `deepslate_${ore}`);
  return new Set([...names, ...deep.filter((ore) => ore in registry.blocksByName)]);
}

function resolve(kind: string, given: unknown, known: object, tags: () => Tags): ReadonlySet<string> {
  if (typeof given !== "string")
    throw new PrimitiveError(`The ${kind} name must be a string, not ${show(given)}.`);
  const name = given.replace("minecraft:", "");
  if (Object.hasOwn(known, name)) return new Set([name]);
  if (name.startsWith("#") && Object.hasOwn(tags(), name.slice(1))) return tags()[name.slice(1)];
  const stem = name.toLowerCase().replace(/^#|s$/g, "").replaceAll(" ", "_");
  const choices = [...Object.keys(known), ...Object.keys(tags()).map((tag) => `#${tag}`)];
  const similar = choices.filter((choice) => choice.includes(stem)).sort((a, b) => a.length - b.length);
  const hint = similar.length > 0 ? ` Similar names: ${similar.slice(0, 4).join(", ")}.` : "";
  throw new PrimitiveError(`There is no ${kind} named ${given}.${hint}`);
}

/** A number of times or of items, rounded up. A shortfall worked out as zero or less asks for nothing. */
export function wholeCount(count: unknown, parameter = "count"): number {
  return Math.max(0, Math.ceil(finiteNumber(count, parameter)));
}

export function finiteNumber(value: unknown, parameter: string): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new PrimitiveError(`${parameter} must be a number, not ${show(value)}.`);
}

/** Takes a Vec3, `{x, y, z}`, `[x, y, z]`, or a block or an entity for its position. */
export function pointOf(given: unknown, parameter = "position"): Vec3 {
  if (Array.isArray(given) && given.length === 3 && given.every(Number.isFinite))
    return new Vec3(given[0], given[1], given[2]);
  const holder = given as { position?: unknown } | null | undefined;
  const { x, y, z } = (holder?.position ?? given ?? {}) as Point;
  if ([x, y, z].every(Number.isFinite)) return new Vec3(x, y, z);
  throw new PrimitiveError(`${parameter} must be a Vec3, not ${show(given)}.`);
}

export function describePoint({ x, y, z }: Point): string {
  return `(${Math.floor(x)}, ${Math.floor(y)}, ${Math.floor(z)})`;
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return "x" in value
    ? `(${["x", "y", "z"]
        .map((axis) => Reflect.get(value, axis))
        .map(String)
        .join(", ")})`
    : "an object";
}

export function describeCounts(counts: Record<string, number>): string {
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [`${count} ${name}`] : []));
  return parts.join(", ") || "nothing";
}

/** "a zombie", or "an enderman". */
export function aMob({ name = "monster" }: { name?: string }): string {
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}
