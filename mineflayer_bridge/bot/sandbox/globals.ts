/** A fresh realm for each program, and the names in it other than primitives and skills. */
import { formatWithOptions, types } from "node:util";
import { type Context, constants, createContext, Script } from "node:vm";
import type { Bot } from "mineflayer";
import pathfinder from "mineflayer-pathfinder";
import vec3 from "vec3";
import { Leases } from "./leases.ts";
import { Refusal } from "./refusal.ts";

/** Names that the original Voyager added to its game data, because models use them. */
const ALIASES = {
  leather_cap: "leather_helmet",
  leather_tunic: "leather_chestplate",
  leather_pants: "leather_leggings",
  lapis_lazuli_ore: "lapis_ore",
};

/**
 * Removes from a realm what can block, or can run code that has no guards, and sets up its errors and random
 * numbers.
 */
const PREPARE_REALM = `(random, isError) => {
  for (const name of ["Atomics", "SharedArrayBuffer", "WebAssembly", "FinalizationRegistry"]) delete globalThis[name];
  Math.random = random;
  Error.stackTraceLimit = 50;
  Object.defineProperty(Error, "prepareStackTrace", { value: undefined });
  Object.defineProperty(globalThis, "Error", { writable: false, configurable: false });
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(Error, Symbol.hasInstance, {
    value(thing) { return isInstance.call(this, thing) || (this === Error && isError(thing)); },
  });
}`;
/** Compiled on first use, since a start-up snapshot cannot hold a script. */
let prepareRealm: Script | undefined;

export function createRealm(): Context {
  const realm = createContext(constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false, wasm: false } });
  prepareRealm ??= new Script(PREPARE_REALM);
  prepareRealm.runInContext(realm)(Math.random, types.isNativeError);
  return realm;
}

export function programGlobals(bot: Bot, mcData: object, leases: Leases, log: (text: string) => void) {
  const modules: Record<string, unknown> = {
    vec3,
    "minecraft-data": () => mcData,
    "mineflayer-pathfinder": pathfinder,
  };
  const print = (...values: unknown[]) =>
    log(formatWithOptions({ customInspect: false, depth: 1 }, ...values));
  return {
    bot,
    mcData,
    Vec3: vec3.Vec3,
    Movements: pathfinder.Movements,
    goals: pathfinder.goals,
    Goals: pathfinder.goals,
    ...pathfinder.goals,
    tools: {},
    Date,
    ...leases.timerFunctions(),
    console: { log: print, info: print, warn: print, error: print, debug: print },
    require(name: string) {
      if (Object.hasOwn(modules, name)) return modules[name];
      throw new Refusal(`A program cannot require "${name}", only ${Object.keys(modules).join(", ")}.`);
    },
  };
}

export function globalNames(): string[] {
  const ours = programGlobals({} as Bot, {}, new Leases(() => {}), () => {});
  const builtIn = Object.getOwnPropertyNames(createRealm()).filter(
    (name) => !["eval", "Function"].includes(name),
  );
  return [...new Set([...Object.keys(ours), ...builtIn])].sort();
}

/** The bot's game data, with the aliases. Its tables are the program's own to change. */
export function gameDataFor(registry: Bot["registry"]): object {
  const withAliases = <T>(byName: Record<string, T>) => {
    const table = { ...byName };
    for (const [alias, name] of Object.entries(ALIASES)) {
      if (name in table) Object.defineProperty(table, alias, { value: table[name], writable: true });
    }
    return table;
  };
  const data = { ...registry };
  // Most programs never look at them, so each is copied when it is first read.
  for (const key of ["itemsByName", "blocksByName"] as const) {
    let table: unknown;
    Object.defineProperty(data, key, {
      get: () => (table ??= withAliases<unknown>(registry[key])),
      set: (value) => (table = value),
    });
  }
  return data;
}
