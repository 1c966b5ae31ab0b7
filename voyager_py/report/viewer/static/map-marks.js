// What the map shows, in world coordinates: tints, trails and finds up to an iteration.

import { place, spaced } from "./format.js";
import { actorColour, itemColour } from "./looks.js";

const GROUND_CELL = 16;
/** Our paths have a point every few blocks, so a longer step is a respawn or a teleport. */
const LONGEST_STEP = 48;
const UNSEEN_PIXELS = 0.6;

/** The attempts as far as they took place in one dimension. One that ended elsewhere has no biome or finds here. */
export function within(dimension, attempts) {
  return attempts.flatMap((attempt) => {
    const ores = attempt.ores.filter((ore) => ore.dimension === dimension);
    const legs = attempt.legs.filter((leg) => leg.dimension === dimension);
    return legs.map((leg, index) => ({
      ...attempt,
      ...(leg !== attempt.legs.at(-1) && { biome: null, new_items: [] }),
      path: leg.path,
      ores: index === 0 ? ores : [],
    }));
  });
}

/** The stretches that were walked, as lists of points. */
export function walks(attempts) {
  const found = [];
  for (const { path, imported } of attempts) {
    for (const [index, [x, z]] of path.entries()) {
      const [fromX, fromZ] = path[index - 1] ?? [x, z];
      // The original Voyager noted its position only at events, so its long steps are no teleports.
      const walked = index > 0 && (imported || Math.hypot(x - fromX, z - fromZ) <= LONGEST_STEP);
      if (!walked) found.push([]);
      found.at(-1).push(path[index]);
    }
  }
  return found;
}

/** The steps from `first` to `last` that keep within `tolerance` of the walk, by Douglas and Peucker's method. */
function steps(points, first, last, tolerance) {
  const [[fromX, fromZ], [toX, toZ]] = [points[first], points[last]];
  const [east, south] = [toX - fromX, toZ - fromZ];
  let [farthest, most] = [0, tolerance ** 2];
  for (let index = first + 1; index < last; index++) {
    const x = points[index][0] - fromX;
    const z = points[index][1] - fromZ;
    const along = Math.min(1, Math.max(0, (x * east + z * south) / (east ** 2 + south ** 2) || 0));
    const gap = (x - along * east) ** 2 + (z - along * south) ** 2;
    if (gap > most) [farthest, most] = [index, gap];
  }
  if (!farthest) return `L${toX} ${toZ}`;
  return steps(points, first, farthest, tolerance) + steps(points, farthest, last, tolerance);
}

/** A path that leaves out the bends too small to see at this scale. They are most of a long run's drawing. */
export function trail(stretches, scale) {
  const rest = (points) =>
    points.length > 1 ? steps(points, 0, points.length - 1, UNSEEN_PIXELS / scale) : "";
  return stretches.map((points) => `M${points[0].join(" ")}${rest(points)}`).join("");
}

/** Biome → the cells around where attempts ended in it. They stand in for ground that was not mapped. */
export function tints(attempts) {
  const cells = new Map();
  for (const { path, biome } of attempts.filter(({ biome }) => biome && biome !== "None")) {
    const [column, row] = path.at(-1).map((axis) => Math.floor(axis / GROUND_CELL));
    for (const across of [-1, 0, 1]) {
      for (const down of [-1, 0, 1]) {
        const corner = `${(column + across) * GROUND_CELL} ${(row + down) * GROUND_CELL}`;
        if (!cells.has(corner) || (across === 0 && down === 0)) cells.set(corner, biome);
      }
    }
  }
  const biomes = new Map();
  for (const [corner, biome] of cells) {
    biomes.set(biome, `${biomes.get(biome) ?? ""}M${corner}h${GROUND_CELL}v${GROUND_CELL}h-${GROUND_CELL}z`);
  }
  return biomes;
}

export function finds(actor, attempts, knownChests) {
  const onLevel = ([x, , z]) => [x, z];
  const ores = attempts.flatMap(({ ores, iteration }) =>
    ores.map(({ name, position }) => ({
      shape: "ore",
      at: onLevel(position),
      colour: itemColour(name),
      key: spaced(name),
      title: `#${iteration}: mined ${spaced(name)} at ${place(position)}`,
      iteration,
    })),
  );
  const firsts = attempts
    .filter((attempt) => attempt.new_items.length > 0)
    .map(({ path, iteration, new_items }) => ({
      shape: "first",
      at: path.at(-1),
      colour: actorColour(actor),
      title: `#${iteration}: first held ${new_items.map(spaced).join(", ")}`,
      iteration,
    }));
  const chests = knownChests.map(({ position, kind }) => ({
    shape: "chest",
    at: onLevel(position),
    colour: itemColour("chest"),
    key: "chest",
    title: `${kind === "barrel" ? "Barrel" : "Chest"} at ${place(position)}`,
  }));
  return [...firsts, ...ores, ...chests];
}

export function bounds(attempts, margin) {
  const box = { west: Infinity, east: -Infinity, north: Infinity, south: -Infinity };
  for (const [x, z] of attempts.flatMap((attempt) => attempt.path)) {
    box.west = Math.min(box.west, x - margin);
    box.east = Math.max(box.east, x + margin);
    box.north = Math.min(box.north, z - margin);
    box.south = Math.max(box.south, z + margin);
  }
  return box;
}
