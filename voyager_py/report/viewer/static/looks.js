// Colours and icons for game names. The first pattern that matches wins.

import { svg } from "./dom.js";

const ITEM_COLOURS = [
  [/diamond/, "#22bfc4"],
  [/gold|torch|blaze|wheat|bread|yellow|dandelion/, "#e3ae1c"],
  [/emerald|sapling|leaves|seeds|cane|green|lime|cactus|bamboo|moss|grass|kelp/, "#4caf50"],
  [/lapis|water|blue/, "#4170e0"],
  [/redstone|lava|apple|berries|red_|poppy|beef|pork|mutton|chicken|flesh|salmon|eye/, "#dc4f45"],
  [/copper|orange|carrot|pumpkin|brick|granite/, "#d9793f"],
  [/amethyst|obsidian|purple|pink|magenta/, "#9566d6"],
  [/raw_iron|iron_ore/, "#c9a184"],
  [/iron|bucket|shears|shield/, "#9fb0c3"],
  [/coal|deepslate|flint|black/, "#565d68"],
  [
    /wood|oak|birch|spruce|log|planks|stick|table|chest|bow|rod|leather|dirt|door|boat|ladder|fence/,
    "#b07d43",
  ],
  [/sand|bone|wool|string|feather|paper|egg|glass/, "#c9bd94"],
  [/(?:)/, "#858c94"],
];

// Strokes on a grid of 16: first in the item's colour, then a wooden handle.
const BLOCK = "M8 2l5.5 3v6L8 14l-5.5-3V5zM2.5 5L8 8l5.5-3M8 8v6";
const SHAPES = [
  [/_pickaxe$/, "M4 3q9-1 9 9q-2-7-9-9z", "M2.5 13.5l8-8"],
  [/_axe$/, "M8 2.5l4.5 4.5L9 6 7 8 4.5 5.5z", "M3 14l9-9"],
  [/_shovel$/, "M8 5l3-3h3v3l-3 3z", "M2.5 13.5l7-7"],
  [/_hoe$/, "M6 3h4l3 3", "M3 14l8.5-9"],
  [/_sword$/, "M5.5 9L12 2.5h1.5V4L7 10.5zM3.5 8l4.5 4.5", "M2.5 13.5l3-3"],
  [/_helmet$/, "M3 12V8a5 5 0 0110 0v4h-2.5V9h-5v3z"],
  [/_chestplate$/, "M2 3h3q3 4 6 0h3v4h-2v6.5H4V7H2z"],
  [/_leggings$/, "M4 2.5h8v11H9.5V7h-3v6.5H4z"],
  [/_boots$/, "M3.5 4h3v8h-5V10h2zM12.5 4h-3v8h5V10h-2z"],
  [/_ingot$/, "M4 5.5h8l2 5.5H2z"],
  [/^shield$/, "M3.5 2.5h9V9q-1 3.5-4.5 5Q4.5 12.5 3.5 9z"],
  [/bucket$/, "M3 4h10l-1.5 9.5h-7z"],
  [/^(diamond|emerald|lapis_lazuli)$|shard/, "M5 3h6l3 4-6 7-6-7z"],
  [/stick$|torch$|rod$|^bone$|^arrow$|^string$/, "M3.5 13L12 3l1 1-8.5 10z"],
  [
    /^raw_|coal$|^cooked_|nugget|dye|^(redstone|flint|apple|beef|porkchop|mutton|chicken)$/,
    "M6 3.5l5 .5 2.5 4.5-3 4.5-6-.5-2-5z",
  ],
  [/(?:)/, BLOCK],
];

const BIOME_COLOURS = [
  [/snow|frozen|ice|grove|peaks/, "#a9d3e8"],
  [/ocean|river/, "#4a90d9"],
  [/desert|beach/, "#e2c766"],
  [/badlands|savanna/, "#d19a4a"],
  [/swamp/, "#6b7f3e"],
  [/taiga/, "#3d8f78"],
  [/forest|jungle/, "#3f9e4d"],
  [/plains|meadow/, "#9bc653"],
  [/(?:)/, "#969ca3"],
];

const ACTOR_COLOURS = [
  "#3b82f6",
  "#ea7a1e",
  "#a35be0",
  "#15a38b",
  "#e0477e",
  "#9a9a1c",
  "#1aa7cf",
  "#a9714b",
  "#7a8494",
];

const match = (table, name) => table.find(([pattern]) => pattern.test(name)).slice(1);

export const itemColour = (name) => match(ITEM_COLOURS, name)[0];
export const biomeColour = (name) => match(BIOME_COLOURS, name)[0];
export const actorColour = (actor) => ACTOR_COLOURS[actor.id % ACTOR_COLOURS.length];

export function icon(name) {
  const [shape, handle] = match(SHAPES, name);
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true, colour: itemColour(name) },
    handle && svg("path", { class: "handle", d: handle }),
    svg("path", { d: shape }),
  );
}
