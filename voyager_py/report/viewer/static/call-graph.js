// Who calls whom: callers on the left, and arrows to what they call.

import { html, svg } from "./dom.js";
import { shortened } from "./format.js";
import { note } from "./parts.js";
import { link } from "./route.js";

const BOX = { width: 190, height: 26 };
const PITCH = { across: 250, down: 34 };

/** Name → the longest chain of calls that leads to it. A circle of calls is cut where it closes. */
function depths(names, edges) {
  const found = new Map();
  const depth = (name) => {
    if (!found.has(name)) {
      found.set(name, -1);
      const callers = edges.filter(([, callee]) => callee === name).map(([caller]) => depth(caller));
      found.set(name, Math.max(-1, ...callers) + 1);
    }
    return found.get(name);
  };
  return new Map(names.map((name) => [name, depth(name)]));
}

/** Each skill sits as near as it can to the middle of its callers. */
function layout(edges) {
  const byCallee = edges.toSorted(([, one], [, other]) => one.localeCompare(other));
  const columns = depths([...new Set(byCallee.flat())], edges);
  const places = new Map();
  const wish = (name) => {
    const above = edges.filter(([caller, callee]) => callee === name && places.has(caller));
    return above.reduce((sum, [caller]) => sum + places.get(caller).y / above.length, 0);
  };
  for (let column = 0; places.size < columns.size; column++) {
    const names = [...columns.keys()].filter((name) => columns.get(name) === column);
    let free = 1;
    for (const [name, wished] of names
      .map((each) => [each, wish(each)])
      .sort((one, other) => one[1] - other[1])) {
      const y = Math.max(free, wished);
      places.set(name, { x: 1 + column * PITCH.across, y });
      free = y + PITCH.down;
    }
  }
  return places;
}

function arrow(from, to) {
  const [startX, startY, endY] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
  const d = `M${startX} ${startY}C${startX + 30} ${startY} ${to.x - 35} ${endY} ${to.x - 2} ${endY}m-5-4l5 4-5 4`;
  return svg("path", { class: "arrow", d });
}

/** With `focus`, only that skill's callers and callees. */
export function callGraph(actor, skills, focus) {
  const statuses = new Map(skills.map((skill) => [skill.name, skill.status]));
  const edges = skills
    .flatMap((skill) => skill.calls.map((callee) => [skill.name, callee]))
    .filter((edge) => statuses.has(edge[1]) && edge[0] !== edge[1] && (!focus || edge.includes(focus)));
  if (edges.length === 0)
    return note(focus ? "It calls no skill, and none calls it." : "No skill calls another.");
  const places = layout(edges);
  const furthest = (axis) => Math.max(...[...places.values()].map((each) => each[axis]));
  const box = ([name, { x, y }]) =>
    svg(
      "a",
      { href: link("skills", actor, name), class: `${statuses.get(name)} ${name === focus ? "focus" : ""}` },
      svg("title", {}, `${name} (${statuses.get(name)})`),
      svg("rect", { x, y, ...BOX, rx: 6 }),
      svg("text", { x: x + 9, y: y + 17 }, shortened(name, 24)),
    );
  const size = { width: furthest("x") + BOX.width + 2, height: furthest("y") + BOX.height + 2 };
  const arrows = edges.map(([caller, callee]) => arrow(places.get(caller), places.get(callee)));
  return html("div.scroller.graph", {}, svg("svg", size, arrows, [...places].map(box)));
}
