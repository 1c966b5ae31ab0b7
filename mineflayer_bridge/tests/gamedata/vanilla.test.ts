/** Our rules against packets captured from vanilla servers. */
import assert from "node:assert/strict";
import { test } from "node:test";
import minecraftData from "minecraft-data";
import captures from "minecraft-packets";
import protocol from "minecraft-protocol";
import { craftingRecipes, matchRecipe } from "../../gamedata/recipes.ts";
import { registry, VERSION } from "../../gamedata/registry.ts";
import { SMELT_TICKS, smeltingRecipes } from "../../gamedata/smelting.ts";
import { blockTags, FLUID_TAGS, FLUIDS, itemTags } from "../../gamedata/tags.ts";

function captured(version, packet) {
  const reader = protocol.createDeserializer({ state: "play", version, isServer: false });
  return reader.parsePacketBuffer(captures.pc[version]["from-server"][packet][0].raw).data.params;
}

const choice = (names) => [...names].sort().join("|");

function describeRecipe(result, count, width, cells) {
  return `${count} ${result} from ${width} wide: ${(width ? cells : cells.toSorted()).join(" ")}`;
}

function assertSameLines(ours, vanilla) {
  const onlyIn = (lines, others) => [...new Set(lines).difference(new Set(others))];
  assert.deepEqual(
    { extra: onlyIn(ours, vanilla), missing: onlyIn(vanilla, ours) },
    { extra: [], missing: [] },
  );
  assert.equal(ours.length, vanilla.length);
}

for (const version of [VERSION, "1.19", "1.19.2"]) {
  const data = minecraftData(version);
  const names = (slots) => slots.map((slot) => data.items[slot.itemId].name);
  const declared = captured(version, "declare_recipes").recipes;
  const ofType = (type) =>
    declared.filter((recipe) => recipe.type.includes(type)).map((recipe) => recipe.data);

  test(`crafting recipes equal vanilla ${version}'s`, () => {
    const vanilla = ofType("crafting_shape").map(({ result, width = 0, ingredients }) => {
      const cells = (width ? ingredients.flat() : ingredients).map((cell) => choice(names(cell)));
      return describeRecipe(names([result])[0], result.itemCount, width, cells);
    });
    const ours = craftingRecipes(data).map(({ result, count, width, cells }) =>
      describeRecipe(
        result,
        count,
        width,
        cells.map((cell) => choice(cell?.items ?? [])),
      ),
    );
    assertSameLines(ours, vanilla);
  });

  test(`smelting recipes equal vanilla ${version}'s`, () => {
    const vanilla = ofType("smelting").map(
      ({ ingredient, result, experience, cookTime }) =>
        `${choice(names(ingredient))} ${names([result])} ${experience.toFixed(2)} ${cookTime}`,
    );
    const ours = smeltingRecipes(data).map(
      ({ ingredient, result, experience }) =>
        `${choice(ingredient.items)} ${result} ${experience.toFixed(2)} ${SMELT_TICKS}`,
    );
    assertSameLines(ours, vanilla);
  });
}

test("a grid that holds a vanilla recipe gives its result, with mixed ingredients and mirrored", () => {
  const declared = captured(VERSION, "declare_recipes").recipes.filter(({ type }) =>
    type.includes("crafting_shape"),
  );
  assert.equal(declared.length, 822);
  for (const { data } of declared) {
    const width = data.width ?? 3;
    const grid = Array(9).fill(null);
    for (const [index, cell] of (data.width ? data.ingredients.flat() : data.ingredients).entries()) {
      const item = cell.length > 0 ? registry.items[cell[index % cell.length].itemId].name : null;
      grid[Math.floor(index / width) * 3 + 2 - (index % width)] = item;
    }
    assert.equal(matchRecipe(grid, 3)?.result, registry.items[data.result.itemId].name);
  }
});

function vanillaTags(kind, nameOf) {
  const { tags } = captured(VERSION, "tags").tags.find(({ tagType }) => tagType === `minecraft:${kind}`);
  return new Map(
    tags.map(({ tagName, entries }) => [tagName.replace("minecraft:", ""), entries.map(nameOf)]),
  );
}

const tagLines = (tags) => [...tags].flatMap(([tag, names]) => [...names].map((name) => `#${tag} ${name}`));

test("item tags equal vanilla's", () => {
  const vanilla = vanillaTags("item", (id) => registry.items[id].name);
  assertSameLines(tagLines(Object.entries(itemTags())), tagLines(vanilla));
});

test("each block tag that we define equals vanilla's", () => {
  const vanilla = [...vanillaTags("block", (id) => registry.blocks[id].name)].filter(
    ([tag]) => tag in blockTags(),
  );
  assertSameLines(tagLines(Object.entries(blockTags())), tagLines(vanilla));
});

test("fluid tags equal vanilla's", () => {
  assertSameLines(tagLines(Object.entries(FLUID_TAGS)), tagLines(vanillaTags("fluid", (id) => FLUIDS[id])));
});
