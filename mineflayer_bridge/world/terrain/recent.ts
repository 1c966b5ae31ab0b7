/** Keeps recent terrain for all worlds, since exams and restored snapshots load the same ones again and again. */
import type { Column, Terrain } from "./column.ts";

/** As columns, about 40 MB. */
const MOST_KEPT = 200;
/** Those of four seeds, with the structures that they have planned. */
const MOST_TERRAINS = 12;
const terrains = new Map<string, Terrain>();
const columns = new Map<string, Column>();
const spawnPoints = new Map<string, ReturnType<Terrain["spawnPoint"]>>();

/** Returns what is kept under `key`, or else makes and keeps it, dropping what has gone unused for longest. */
function keep<T>(kept: Map<string, T>, key: string, make: () => T, most = MOST_KEPT): T {
  const value = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, value);
  for (const oldest of kept.keys().take(Math.max(0, kept.size - most))) kept.delete(oldest);
  return value;
}

/** `key` must name all that decides what `make` returns. Worlds share the column, and copy it to change it. */
export function recentColumn(key: string, make: () => Column): Column {
  return keep(columns, key, make);
}

/** `identity` names all that decides what the terrain generates. */
export function recentTerrain(identity: string, make: () => Terrain): Terrain {
  const terrain = keep(terrains, identity, make, MOST_TERRAINS);
  return {
    ...terrain,
    spawnPoint: () => [...keep(spawnPoints, identity, () => terrain.spawnPoint())],
    generate: (x, z) => recentColumn(`${identity} ${x},${z}`, () => terrain.generate(x, z)),
  };
}
