// The world from above. It fits the whole run until the reader drags or zooms it.

import { canvas, fill, html, svg } from "./dom.js";
import { roundStep, spaced } from "./format.js";
import { actorColour, biomeColour } from "./looks.js";
import { bounds, finds, tints, trail, walks, within } from "./map-marks.js";
import { keyed } from "./parts.js";
import { link } from "./route.js";
import { load } from "./source.js";

const SHAPES = {
  ore: "m0-5l5 5-5 5-5-5z",
  first: "m-3.5 0a3.5 3.5 0 107 0a3.5 3.5 0 10-7 0",
  chest: "m-5-4h10v8h-10zm0 3h10",
};
const PADDING = 70;
const SMALLEST_VIEW = 40;
const GROUND_BESIDE_PATH = 24;

function fitted({ west, east, north, south }, width, height) {
  const scale = Math.min(
    (width - PADDING) / Math.max(east - west, SMALLEST_VIEW),
    (height - PADDING) / Math.max(south - north, SMALLEST_VIEW),
  );
  return { x: (west + east) / 2, z: (north + south) / 2, scale };
}

function grid({ scale }, [left, top], width, height) {
  const step = roundStep(80 / scale);
  const lines = (origin, length) => {
    const first = Math.ceil(-origin / scale / step);
    const values = Array.from({ length: length / scale / step + 1 }, (_, index) => (first + index) * step);
    return values.map((value) => [value, origin + value * scale]);
  };
  return [
    lines(left, width).map(([value, x]) => [
      svg("path", { class: "rule", d: `M${x} 0V${height}` }),
      x < width - 60 && svg("text", { x: x + 4, y: height - 5 }, `x ${value}`),
    ]),
    lines(top, height - 20).map(([value, y]) => [
      svg("path", { class: "rule", d: `M0 ${y}H${width}` }),
      y < height - 20 && svg("text", { x: 5, y: y - 4 }, `z ${value}`),
    ]),
  ];
}

function groundImage({ x, z, size, webp }) {
  return svg("image", {
    class: "ground",
    x,
    y: z,
    width: size,
    height: size,
    href: `data:image/webp;base64,${webp}`,
  });
}

/** The actor on show is on top. A name that would overprint another is left to its tooltip. */
function walkerMarks({ walkers, actor }, onScreen) {
  const named = [];
  const here = walkers.filter(({ at }) => at);
  const marks = here
    .toSorted((one, other) => (other.name === actor.name) - (one.name === actor.name))
    .map(({ at, colour, name }) => {
      const [x, y] = onScreen(at);
      const reach = 4.5 * name.length;
      const isClear = named.every(
        (each) => Math.abs(each.x - x) > each.reach + reach || Math.abs(each.y - y) > 20,
      );
      if (isClear) named.push({ x, y, reach });
      return svg(
        "g",
        { class: "walker", transform: `translate(${[x, y]})`, colour },
        svg("circle", { r: 6.5 }),
        isClear ? svg("text", { class: "middle", y: -12 }, name) : svg("title", {}, name),
      );
    });
  return marks.reverse();
}

function draw(scene, ground, camera, width, height) {
  const { scale } = camera;
  const origin = [width / 2 - camera.x * scale, height / 2 - camera.z * scale];
  const onScreen = (at) => at.map((axis, index) => Math.round(origin[index] + axis * scale));
  const inWorld = (...paths) => svg("g", { transform: `translate(${origin}) scale(${scale})` }, paths);
  // Of finds that would cover each other, the latest is drawn.
  const spot = (find) => onScreen(find.at).map((axis) => Math.round(axis / 7)) + find.shape;
  const visible = new Map(scene.finds.map((find) => [spot(find), find]));
  const trails = scene.walkers.map(({ stretches, colour }) => ({ d: trail(stretches, scale), colour }));
  return [
    inWorld(
      [...scene.tints].map(([biome, d]) => svg("path", { class: "tint", d, colour: biomeColour(biome) })),
      ground.filter((region) => region.dimension === scene.dimension).map((region) => region.image),
    ),
    grid(camera, origin, width, height),
    inWorld(
      ground.length > 0 && trails.map(({ d }) => svg("path", { class: "casing", d })),
      trails.map(({ d, colour }) => svg("path", { class: "trail", d, colour })),
      svg("path", { class: "trail latest", d: trail(scene.latest, scale), colour: actorColour(scene.actor) }),
    ),
    [...visible.values()].map(({ shape, at, colour, title, iteration }) =>
      svg(
        "a",
        { href: iteration && link("attempts", scene.actor, iteration), tabindex: -1 },
        svg("path", { class: `find ${shape}`, d: `M${onScreen(at)}${SHAPES[shape]}`, colour }),
        svg("title", {}, title),
      ),
    ),
    walkerMarks(scene, onScreen),
  ];
}

/** Shows the dimension that the reader picked, or else the one in which the iteration ended. */
function sceneOf(actor, iteration, picked) {
  const upTo = (each) =>
    iteration >= actor.attempts.length ? each.attempts : each.attempts.slice(0, iteration);
  const company = actor.run.actors.filter((each) => each.attempts.length > 0);
  const lastLeg = (each) => upTo(each).at(-1).legs.at(-1);
  const everyAttempt = company.flatMap((each) => each.attempts);
  const dimensions = [...new Set(everyAttempt.flatMap(({ legs }) => legs.map((leg) => leg.dimension)))];
  const dimension = dimensions.includes(picked) ? picked : lastLeg(actor).dimension;
  const here = (attempts) => within(dimension, attempts);
  const chests = iteration >= actor.attempts.length ? actor.chests : [];
  return {
    actor,
    iteration,
    dimension,
    dimensions,
    box: bounds(here(everyAttempt), actor.run.ground ? GROUND_BESIDE_PATH : 0),
    tints: tints(here(company.flatMap(upTo).filter((attempt) => !attempt.pictured))),
    finds: finds(
      actor,
      here(upTo(actor)),
      chests.filter((chest) => chest.dimension === dimension),
    ),
    latest: walks(here(upTo(actor).slice(-1))),
    walkers: company.map((each) => ({
      name: each.name,
      colour: actorColour(each),
      stretches: walks(here(upTo(each))),
      at: lastLeg(each).dimension === dimension && lastLeg(each).path.at(-1),
    })),
  };
}

function legend(scene) {
  const kinds = new Map(scene.finds.filter((find) => find.key).map((find) => [find.key, find]));
  return [
    html("span.keyed.first", { colour: actorColour(scene.actor) }, "new item"),
    [...kinds].map(([key, { shape, colour }]) => html(`span.keyed.${shape}`, { colour }, key)),
    [...scene.tints.keys()].map((biome) => html("span.biome", {}, keyed(biomeColour(biome), spaced(biome)))),
  ];
}

export function worldMap() {
  let scene = null;
  let chosen = null;
  /** The run that the ground was last asked for. Each update of a live run is another object. */
  let mapped = null;
  let ground = [];
  const camera = () => chosen ?? fitted(scene.box, element.clientWidth, element.clientHeight);
  const { element, redraw } = canvas(
    "div.map",
    (width, height) => scene && draw(scene, ground, camera(), width, height),
  );
  const look = (view) => {
    chosen = view;
    redraw();
  };
  const zoom = (factor) =>
    look({ ...camera(), scale: Math.min(40, Math.max(0.01, camera().scale * factor)) });
  element.addEventListener("pointermove", ({ buttons, movementX, movementY, target }) => {
    if (buttons !== 1 || !scene || target.closest("a")) return;
    const { x, z, scale } = camera();
    look({ x: x - movementX / scale, z: z - movementY / scale, scale });
  });
  const button = (text, label, onclick) =>
    html("button", { type: "button", "aria-label": label, onclick }, text);
  const buttons = html(
    "div.zoom",
    {},
    button("+", "Zoom in", () => zoom(1.6)),
    button("−", "Zoom out", () => zoom(1 / 1.6)),
    button("Fit", "Fit the whole run", () => look(null)),
  );
  const key = html("div.legend");
  let picked = null;
  const pick = (dimension) => {
    const onclick = () => {
      picked = dimension;
      show(scene.actor, scene.iteration);
    };
    const pressed = `${dimension === scene.dimension}`;
    return html("button.dimension", { type: "button", "aria-pressed": pressed, onclick }, spaced(dimension));
  };
  async function loadGround(run) {
    if (run.ground !== mapped?.ground) ground = [];
    mapped = run;
    // The page's status already says when the viewer cannot be reached.
    const regions = run.ground && (await load(run.ground).catch(() => null));
    if (!regions || run.ground !== mapped.ground) return;
    const imageOf = (region) =>
      ground.find(({ x, z, webp }) => x === region.x && z === region.z && webp === region.webp)?.image;
    ground = regions.map((region) => ({ ...region, image: imageOf(region) ?? groundImage(region) }));
    redraw();
  }
  function show(actor, iteration) {
    if (actor.run !== mapped) loadGround(actor.run);
    const next = sceneOf(actor, iteration, picked);
    if (next.dimension !== scene?.dimension) chosen = null;
    scene = next;
    fill(key, scene.dimensions.length > 1 && scene.dimensions.map(pick), legend(scene));
    redraw();
  }
  return { element: html("div.atlas", {}, element, buttons, key), show };
}
