// Runs, or the actors of a society, side by side.

import { chart, MEASURES, spending } from "./chart.js";
import { fill, html, patch } from "./dom.js";
import { spaced } from "./format.js";
import { actorColour } from "./looks.js";
import { card, facts, keyed, section, table } from "./parts.js";
import { link } from "./route.js";

export function compareView() {
  const [charts, figures] = [html("div.columns"), html("section.card.comparison")];
  return {
    element: html("div.stack", {}, charts, figures),
    update({ actors }) {
      const isOneRun = actors.every((actor) => actor.run === actors[0].run);
      const name = (actor) => keyed(actorColour(actor), isOneRun ? actor.name : actor.label);
      const plot = (measure) => {
        const { element, show } = chart();
        // A run with no recorded calls has no spending to draw, which is not the same as none.
        const drawn = actors.filter((actor) => !measure.ofCalls || actor.summary.model_calls);
        show(drawn, measure);
        return card(measure.title, element, html("div.legend", {}, drawn.map(name)));
      };
      fill(charts, [...new Set([MEASURES.items, MEASURES.verified, spending(actors)])].map(plot));
      const headings = actors.map((actor) => html("a", { href: link("overview", actor) }, name(actor)));
      const rows = Object.keys(actors[0].figures).map((label) => [
        label,
        ...actors.map((actor) => (label === "Assists" ? spaced(actor.figures[label]) : actor.figures[label])),
      ]);
      const isShared = ([, first, ...others]) => actors.length > 2 && others.every((each) => each === first);
      const shared = rows
        .filter((row) => isShared(row) && row[1] !== "-")
        .map(([label, value]) => [label, value]);
      patch(
        figures,
        table(
          ["", ...headings],
          rows.filter((row) => !isShared(row)),
        ),
        shared.length > 0 && section("The same for all", facts(Object.fromEntries(shared))),
      );
    },
  };
}
