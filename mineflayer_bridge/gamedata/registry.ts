/** The game version that the embedded world runs. Other files here take any version's registry. */
import type { IndexedData } from "minecraft-data";
import loadRegistry, { type RegistryPc } from "prismarine-registry";

export const VERSION = "1.20.1";
export const registry = loadRegistry(VERSION) as RegistryPc;

/** Makes `derive` run once for each game version, on first use. */
export function perVersion<T>(derive: (data: IndexedData) => T): (data?: IndexedData) => T {
  const derived = new Map<unknown, T>();
  return (data = registry) => {
    const value = derived.get(data.itemsArray) ?? derive(data);
    derived.set(data.itemsArray, value);
    return value;
  };
}
