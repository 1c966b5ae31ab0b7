// The frame around the views. A view is `{ element, update(state) }`, and lives until the reader leaves it.

import { attemptsView } from "./attempts-view.js";
import { compareView } from "./compare-view.js";
import { fill, html, patch } from "./dom.js";
import { spaced } from "./format.js";
import { memoryView } from "./memory-view.js";
import { overviewView } from "./overview-view.js";
import { currentRoute, link, onMove } from "./route.js";
import { skillsView } from "./skills-view.js";
import { societyView } from "./society-view.js";
import { follow, isSaved } from "./source.js";

const VIEWS = [
  { name: "overview", create: overviewView },
  { name: "attempts", create: attemptsView, count: (actor) => actor.attempts.length },
  { name: "skills", create: skillsView, count: (actor) => actor.summary.skills },
  {
    name: "memory",
    create: memoryView,
    count: (actor) => actor.memory.length,
    offered: (actor) => !actor.run.original,
  },
  { name: "society", create: societyView, together: true, offered: (actor) => actor.run.society },
  { name: "compare", create: compareView, together: true, offered: () => actors.length > 1 },
];

const STATES = {
  live: { tone: "good", text: "Live" },
  ended: { tone: "plain", text: "Ended" },
  stopped: { tone: "unsure", text: "Stopped" },
  interrupted: { tone: "unsure", text: "Stopped", why: "It was interrupted or killed" },
  unknown: { tone: "plain", text: "Up to date" },
};

const byId = (id) => document.getElementById(id);
let runs = [];
let actors = [];
let shown = {};

/** What made the figures on show: one actor's, or those of everyone in the view. */
function provenance(subjects) {
  const distinct = (figure) => [...new Set(subjects.map((actor) => actor.figures[figure]))].join("; ");
  const rows = {
    Model: distinct("Model"),
    Method: distinct("Method"),
    World: distinct("World"),
    Assists: spaced(distinct("Assists")),
  };
  const [why, ...otherWhys] = new Set(
    subjects.map(({ summary, run }) => summary.stopped ?? STATES[run.state].why),
  );
  if (why && otherWhys.length === 0) rows.Stopped = why;
  return Object.entries(rows).map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
}

function showFrame(actor, views, view) {
  const title = runs.length > 1 ? `${runs.length} runs` : runs[0].name;
  document.title = `${title} · Voyager`;
  fill(byId("title"), title);
  const menu = byId("actor");
  patch(
    menu,
    actors.map((each) => html("option", {}, runs.length > 1 ? each.label : each.name)),
  );
  menu.selectedIndex = actor.id;
  menu.hidden = actors.length === 1 || Boolean(view.together);
  menu.onchange = () => location.assign(link(view.name, actors[menu.selectedIndex]));
  patch(byId("provenance"), provenance({ compare: actors, society: actor.run.actors }[view.name] ?? [actor]));
  const tab = ({ name, count }) =>
    html(
      "a",
      { href: link(name, actor), "aria-current": name === view.name && "page" },
      name,
      count && html("small", {}, count(actor)),
    );
  patch(byId("tabs"), views.map(tab));
}

function show() {
  const route = currentRoute();
  const actor = actors[Number(route.actor)] ?? actors[0];
  if (!actor) return;
  const views = VIEWS.filter(({ offered }) => !offered || offered(actor));
  const wanted = route.view ?? (runs.length > 1 ? "compare" : "overview");
  const view = views.find(({ name }) => name === wanted) ?? views[0];
  showFrame(actor, views, view);
  if (shown.view !== view || shown.actorId !== actor.id) {
    shown = { view, actorId: actor.id, ...view.create() };
    fill(byId("view"), shown.element);
    scrollTo(0, 0);
  }
  shown.update({ ...route, actor, actors });
}

function take(overview, mayBeAnotherRun) {
  if (mayBeAnotherRun) shown = {};
  runs = overview.runs;
  actors = overview.actors.map((actor, id) => ({ ...actor, id, run: runs[actor.run] }));
  for (const run of runs) run.actors = actors.filter((actor) => actor.run === run);
  show();
}

function showStatus(problem) {
  const { tone, text } = problem ?? STATES[runs[0].state];
  byId("status").className = tone;
  patch(byId("status"), text);
}

if (isSaved) showStatus({ tone: "plain", text: "Saved report" });
onMove(show);
follow(take, showStatus);
