/** What pictures show, what they hide, and that taking one changes nothing. */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import minecraftData from "minecraft-data";
import { INVISIBLE } from "../../bot/pictures/appearance.ts";
import { paintOf } from "../../bot/pictures/blockColours.ts";
import type { Picture, PictureRequest } from "../../wire/bot.ts";
import { TUNNEL } from "../body/stage.ts";
import { type Arena, openArena, sharedBridge } from "../harness.ts";

const SMALL = { width: 96, height: 54 };
const VIEWS = ["eyes", "scene", "map", "build"] as const;
type Test = (red: number, green: number, blue: number) => boolean;
const isRed: Test = (red, green, blue) => red > 2.5 * green && red > 2.5 * blue;
const isBlue: Test = (red, green, blue) => blue > 1.3 * red && blue > green;
const isGreen: Test = (red, green, blue) => green > red && green > blue;
const isPink: Test = (red, green, blue) => red > 1.3 * green && green > 0.6 * red && blue > 0.9 * green;

function pixelsOf({ pixels }: Picture): [number, number, number][] {
  const bytes = Buffer.from(pixels, "base64");
  return Array.from({ length: bytes.length / 3 }, (_, at) => [
    bytes[3 * at],
    bytes[3 * at + 1],
    bytes[3 * at + 2],
  ]);
}
const count = (picture: Picture, test: Test) => pixelsOf(picture).filter((pixel) => test(...pixel)).length;
const at = (picture: Picture, column: number, row: number) => pixelsOf(picture)[row * picture.width + column];
const brightness = (picture: Picture) =>
  pixelsOf(picture)
    .flat()
    .reduce((sum, value) => sum + value);

let arena: Arena;
const look = (request: Partial<PictureRequest> = {}) => arena.picture({ ...SMALL, ...request });
/** The bot faces north from the middle of bare grass, at noon. */
async function layOut(...commands: string[]) {
  await arena.command(
    ["fill -9 -60 -9 9 -50 9 air", "time set 6000", "tp bot 0.5 -60 0.5 180 0", ...commands].join("\n"),
  );
}
before(async () => {
  arena = await openArena();
});
after(() => arena.close());

test("every block of the oldest, the embedded and the newest version has a colour of its own kind", () => {
  for (const version of ["1.19", "1.20.1", "26.1"]) {
    const names = minecraftData(version).blocksArray.map(({ name }) => name);
    assert.deepEqual(
      names.filter((name) => !INVISIBLE.test(name) && !paintOf(name)),
      [],
      version,
    );
  }
  const colourOf = (name: string) => paintOf(name)?.colour;
  for (const [form, material] of [
    ["sandstone_stairs", "sandstone"],
    ["dark_oak_slab", "dark_oak_planks"],
    ["deepslate_diamond_ore", "deepslate"],
    ["blackstone_wall", "blackstone"],
  ]) {
    assert.equal(colourOf(form), colourOf(material));
    assert.notEqual(colourOf(form), colourOf("stone"));
  }
});

test("the eyes see sky, ground and a block each where it is, and facing turns only the camera", async () => {
  await layOut("setblock 2 -59 -4 red_wool");
  const picture = await look();
  assert.equal(picture.facing, "north");
  assert.ok(isBlue(...at(picture, 48, 22)) && isGreen(...at(picture, 48, 50)));
  assert.ok(isRed(...at(picture, 68, 28)) && !isRed(...at(picture, 28, 28)));
  assert.equal(count(await look({ facing: "south" }), isRed), 0);
  assert.deepEqual(await look(), picture);
});

test("a slab covers half of what a block does, glass lets it through, and water tints it", async () => {
  const redBehind = async (block: string) => {
    await layOut("setblock 0 -59 -3 red_wool", `setblock 0 -59 -2 ${block}`);
    return count(await look(), isRed);
  };
  const [bare, slab, glass] = [
    await redBehind("air"),
    await redBehind("stone_slab"),
    await redBehind("glass"),
  ];
  assert.ok(
    bare > 100 && slab > 0.3 * bare && slab < 0.7 * bare && glass > 0.8 * bare,
    `${[bare, slab, glass]}`,
  );
  assert.equal(await redBehind("stone"), 0);
  await layOut("fill -3 -60 -6 3 -60 -1 stone", "fill -2 -60 -5 2 -60 -2 water");
  assert.ok(isBlue(...at(await look(), 48, 35)));
});

test("night is darker than day, and a torch lights a closed room", async () => {
  await layOut();
  const day = brightness(await look());
  await arena.command("time set 18000");
  assert.ok(brightness(await look()) < 0.6 * day);
  await layOut("fill -4 -60 -8 4 -56 2 stone", "fill -3 -60 -7 3 -57 1 air");
  const [dark] = at(await look(), 48, 30);
  await arena.command("setblock 1 -60 -7 torch");
  assert.ok(at(await look(), 48, 30)[0] > 1.15 * dark);
});

test("a surface keeps its pattern and its edges, wherever the sparse rays happen to fall", async () => {
  await layOut("fill -2 -60 -4 2 -57 -4 bricks", "setblock 1 -60 -2 oak_stairs", "setblock -1 -60 -2 torch");
  // The same camera, with every ray a pixel to the left of where it was.
  const [picture, wider] = [await look(), await look({ width: SMALL.width + 2 })];
  const shifted = pixelsOf(wider).filter((_, index) => (index + 1) % wider.width > 1);
  const unlike = pixelsOf(picture).filter((pixel, index) => Math.abs(pixel[0] - shifted[index][0]) > 12);
  assert.ok(unlike.length < 0.02 * shifted.length, `${unlike.length} pixels differ`);
});

test("the map has north at the top, and under ground it is a plan at the bot's level", async () => {
  await layOut("setblock 5 -60 -8 red_wool");
  assert.ok(isRed(...at(await look({ view: "map" }), 48 + 5, 27 - 8)));
  await layOut("fill -9 -60 -9 9 -52 9 stone", "fill 0 -60 0 9 -59 0 air", "setblock 9 -61 0 red_wool");
  const plan = await look({ view: "map" });
  assert.ok(isRed(...at(plan, 48 + 9, 27)));
  assert.ok(at(plan, 48 + 9, 29)[0] < 60);
});

test("the build view frames what the bot placed, and a box out of reach is refused", async () => {
  await layOut();
  await arena.give({ red_wool: 2 });
  await arena.run(`for (const y of [-60, -59]) await placeItem(bot, "red_wool", new Vec3(3, y, 0))`);
  await arena.command("tp bot -8.5 -60 8.5");
  assert.ok(isRed(...at(await look({ view: "build" }), 48, 27)));
  await assert.rejects(look({ view: "build", box: [900, 0, 0, 905, 5, 5] }), /too far from the bot/);
});

test("a creature is drawn unless a wall is before it", async () => {
  await layOut("summon pig 0.5 -60 -3.5");
  assert.ok(count(await look(), isPink) > 20);
  await arena.command("fill -5 -60 -1 5 -57 -1 stone");
  assert.equal(count(await look(), isPink), 0);
});

test("the ground is kept for land that was passed and left, and only changes are sent again", async () => {
  await layOut();
  assert.ok((await look({ ground: true })).ground.length >= 25);
  assert.deepEqual((await look({ ground: true })).ground, []);
  await arena.command("setblock 3 -60 2 red_wool");
  const [tile, ...others] = (await look({ ground: true })).ground;
  const [red, green, blue] = Buffer.from(tile.pixels, "base64").subarray(4 * (2 * 16 + 3));
  assert.deepEqual([tile.x, tile.z, others, isRed(red, green, blue)], [0, 0, [], true]);
  await arena.run("await goTo(bot, new Vec3(120, -60, 0))");
  const passed = (await look({ ground: true })).ground.filter(({ z }) => z === 0).map(({ x }) => x);
  assert.deepEqual(
    [3, 4, 5, 6, 7].filter((x) => !passed.includes(x)),
    [],
  );
});

test("the Nether has a red haze for a sky, and its ground is the floor at the bot's level", async () => {
  const inNether = ["fill -8 200 -3 8 200 3 blue_wool", "tp bot 0.5 201 0.5 180 -60"];
  await arena.command("gamemode creative bot", "execute in the_nether run tp bot 0 201 0");
  await arena.command(inNether.map((text) => `execute in the_nether run ${text}`).join("\n"));
  await arena.run("await bot.waitForTicks(5)");
  const picture = await look({ ground: true });
  assert.ok(isRed(...at(picture, 48, 5)));
  const tile = picture.ground.find(({ dimension, x, z }) => dimension === "the_nether" && x === 0 && z === 0);
  const [red, green, blue] = Buffer.from(tile?.pixels ?? "", "base64").subarray(4 * 17);
  assert.ok(isBlue(red, green, blue));
});

/** Every view, from the tunnel and then from the grass beside its rock. */
async function viewsOf(secrets: string[], fair: boolean): Promise<Picture[]> {
  await using world = await openArena({}, { fair });
  await world.command([...TUNNEL, ...secrets].join("\n"));
  const pictures: Picture[] = [];
  for (const place of ["0.5 -56 0.5", "-14.5 -60 0.5"]) {
    await world.command(`tp bot ${place} -90 0`);
    await world.observe();
    for (const view of VIEWS) pictures.push(await world.picture({ ...SMALL, view, ground: true }));
    pictures.push(await world.picture({ ...SMALL, view: "build", box: [2, -56, -2, 8, -56, 6] }));
  }
  return pictures;
}

test("in fair play, worlds that differ only in what is hidden give the same pictures", async () => {
  const secrets = [
    "fill 2 -56 3 8 -54 6 air",
    "setblock 4 -57 4 diamond_ore",
    "setblock 6 -56 5 chest",
    "setblock 8 -57 6 lava",
    "setblock 3 -56 6 torch",
    "setblock 2 -56 -2 red_wool",
    "summon cow 3.5 -56 4.5",
    // Behind the rock, in the open.
    "setblock 20 -60 0 gold_block",
    "summon pig 22.5 -60 3.5",
  ];
  const alike = async (fair: boolean) => {
    const [plain, rich] = [await viewsOf([], fair), await viewsOf(secrets, fair)];
    return plain.map((picture, index) => JSON.stringify(picture) === JSON.stringify(rich[index]));
  };
  assert.deepEqual(await alike(true), Array(10).fill(true));
  assert.deepEqual((await alike(false)).slice(1, 5), Array(4).fill(false));
});

test("taking pictures changes neither the world nor the bot", async () => {
  async function play(takesPictures: boolean) {
    await using world = await openArena({ daylight_cycle: true }, { fair: true });
    await world.command([...TUNNEL, "setblock 6 -55 2 iron_ore", "give bot iron_pickaxe"].join("\n"));
    const results = [];
    for (const code of [
      `await branchMine(bot, "iron_ore", { y: -56, seconds: 8 })`,
      "await bot.waitForTicks(3)",
    ]) {
      for (const view of takesPictures ? VIEWS : []) await world.picture({ ...SMALL, view, ground: true });
      const { wall_seconds, ...outcome } = await world.run(`${code}; return [Math.random(), Date.now()]`);
      results.push(outcome);
    }
    return [results, await world.snapshot()];
  }
  assert.deepEqual(await play(true), await play(false));
});

test("a picture that was begun is of that moment, and is taken once", async () => {
  const bridge = await sharedBridge();
  const post = (route: string, body = {}) => bridge.post<Picture>(`/bots/${arena.id}/${route}`, body);
  await layOut("fill -2 -60 -3 2 -57 -3 red_wool");
  const before = await look();
  await post("draw", SMALL);
  await layOut();
  assert.equal((await post("drawing")).pixels, before.pixels);
  assert.notEqual((await look()).pixels, before.pixels);
  await assert.rejects(post("drawing"), /has not been asked to draw/);
});
