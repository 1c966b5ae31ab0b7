import { registry } from "../../gamedata/registry.ts";
import { blockState, type Properties } from "../blocks/state.ts";

export const AIR = 0;

/** The id of a block's default state, with the given properties changed. */
export function stateId(name: string, properties?: Properties): number {
  return blockState(name, properties).id;
}

export function biomeId(name: string): number {
  const biome = registry.biomesByName[name];
  if (!biome) throw new Error(`There is no biome named ${name}`);
  return biome.id;
}
