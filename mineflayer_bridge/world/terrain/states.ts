import { registry } from "../../gamedata/registry.ts";

export const AIR = 0;

/** The id of a block's default state, with the given properties changed. */
export function stateId(name: string, properties: Record<string, string | number | boolean> = {}): number {
  const block = registry.blocksByName[name];
  if (!block) throw new Error(`There is no block named ${name}`);
  let id = block.defaultState;
  let stride = 1;
  for (const { name: key, values, num_values: count } of (block.states ?? []).toReversed()) {
    if (key in properties) {
      const wanted = (values ?? [true, false]).map(String).indexOf(String(properties[key]));
      if (wanted < 0) throw new Error(`${name} has no state ${key}=${properties[key]}`);
      id += (wanted - (Math.floor((id - block.minStateId) / stride) % count)) * stride;
    }
    stride *= count;
  }
  return id;
}

export function biomeId(name: string): number {
  const biome = registry.biomesByName[name];
  if (!biome) throw new Error(`There is no biome named ${name}`);
  return biome.id;
}
