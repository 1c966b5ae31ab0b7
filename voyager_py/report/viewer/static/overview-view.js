// The first view: figures, map, vitals, tech tree and charts, at any iteration.

import { chart, MEASURES, spending } from "./chart.js";
import { fill, html, patch } from "./dom.js";
import { compact, dollars, duration, spaced } from "./format.js";
import { worldMap } from "./map.js";
import { card, note, verdictMark } from "./parts.js";
import { picture } from "./picture.js";
import { link, remember } from "./route.js";
import { latestOnly } from "./source.js";
import { everyItem, techTree } from "./tech-tree.js";
import { vitals } from "./vitals.js";

const tile = ([label, value, aside]) =>
  html("div.tile", {}, html("span", {}, label), html("b", {}, value), html("small", {}, aside));

/** A figure that the record cannot tell has no tile. */
function libraryTiles({ summary }) {
  const saved = summary.tokens_saved ? `about ${compact(summary.tokens_saved)}` : null;
  return [
    ["Reuses", summary.reused, "attempts that ran stored skills in place of a new program"],
    ["Skill calls", summary.skill_calls, "by programs and by other skills"],
    ["By the library alone", summary.tasks_without_model, "tasks with no model and no planner"],
    ["Tokens saved", saved, "those tasks, at this run's median for one that a model did"],
  ]
    .filter(([, value]) => value !== null)
    .map(tile);
}

function advancementFigure({ advancements, advancements_recorded: isWhole }) {
  const latest = advancements.findLast((id) => !id.endsWith("/root"))?.replace(/.*\//, "");
  if (isWhole)
    return [advancements.length, latest ? `last: ${spaced(latest)}` : (advancements[0] ?? "none yet")];
  return advancements.length > 0 ? [advancements.length, "since they were recorded"] : ["-", "not recorded"];
}

function deathFigure({ deaths, deaths_recorded: isWhole }) {
  const count = `${deaths} ${deaths === 1 ? "death" : "deaths"}`;
  if (isWhole) return count;
  return deaths > 0 ? `at least ${count}` : "deaths not recorded";
}

function tiles({ summary }) {
  const tokens = `${summary.tokens_estimated ? "about " : ""}${compact(summary.input_tokens + summary.output_tokens)} tokens`;
  const cost = summary.cost_usd === null ? "unknown" : dollars(summary.cost_usd);
  return [
    ["Iterations", summary.iterations, `${duration(summary.game_seconds)} of game time`],
    ["Tasks completed", summary.completed_tasks.length, `${summary.failed_tasks.length} failed`],
    ["Advancements", ...advancementFigure(summary)],
    ["Unique items", summary.unique_items, "ever held"],
    ["Skills", summary.skills, `${summary.skills_by_status.active ?? 0} ready for reuse`],
    ["Blocks travelled", Math.round(summary.distance).toLocaleString("en"), deathFigure(summary)],
    ["Cost", cost, summary.model_calls ? tokens : "no model calls recorded"],
  ].map(tile);
}

export function overviewView() {
  let actor = null;
  /** Null follows the newest iteration. */
  let chosen = null;
  const [figures, savings, standing, tree, found, caption, spent] = [
    "div.tiles",
    "div.savings",
    "div.vitals",
    "div",
    "div.chips",
    "a.caption",
    "span",
  ].map((each) => html(each));
  const [map, itemChart, spendingChart] = [worldMap(), chart(), chart()];
  const loadVitals = latestOnly(
    (attempt) =>
      patch(
        standing,
        picture(attempt.picture, "Where the attempt ended"),
        vitals((attempt.outcome ?? attempt).observation),
      ),
    (message) => fill(standing, note(message)),
  );
  const oninput = () => {
    chosen = slider.value === slider.max ? null : slider.valueAsNumber;
    remember({ at: chosen });
    showMoment();
  };
  const slider = html("input", { type: "range", min: 1, "aria-label": "Iteration", oninput });
  const board = html(
    "div.board",
    {},
    html("section.card", {}, html("div.timeline", {}, slider, caption), map.element),
    card("Vitals", standing),
    html(
      "section.card",
      {},
      html("h2", {}, "Tech tree"),
      tree,
      html("details", {}, html("summary", {}, "Every item, in the order found"), found),
    ),
    html("div.stack", {}, card(MEASURES.items.title, itemChart.element), card(spent, spendingChart.element)),
  );
  const waiting = note("No attempt has finished yet.");

  function showMoment() {
    const attempt = actor.attempts[chosen - 1] ?? actor.attempts.at(-1);
    const { iteration } = attempt;
    const measure = spending([actor]);
    slider.max = actor.attempts.length;
    slider.value = iteration;
    caption.href = link("attempts", actor, iteration);
    patch(caption, html("b", {}, `#${iteration}`), verdictMark(attempt), html("span", {}, attempt.task));
    patch(tree, techTree(actor, iteration));
    patch(found, everyItem(actor, iteration));
    fill(spent, measure.title);
    map.show(actor, iteration);
    itemChart.show([actor], MEASURES.items, iteration);
    spendingChart.show([actor], measure, iteration);
    loadVitals(`attempt/${actor.id}/${iteration}`);
  }

  return {
    element: html("div.stack", {}, figures, savings, waiting, board),
    update(state) {
      actor = state.actor;
      chosen = Number(state.at) || null;
      patch(figures, tiles(actor));
      patch(savings, libraryTiles(actor));
      savings.hidden = actor.summary.skill_calls === null;
      board.hidden = actor.attempts.length === 0;
      waiting.hidden = !board.hidden;
      if (!board.hidden) showMoment();
    },
  };
}
