import type { Bot } from "mineflayer";

export type Primitive = (bot: Bot, ...args: never[]) => unknown;

/** Every function that programs may call, by name. Each lives in the file of the same name. */
export const primitives: Record<string, Primitive> = {};

/** The primitives as skills from the original Voyager expect them. */
export const originalManner: Record<string, Primitive> = { ...primitives };
