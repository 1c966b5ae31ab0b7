// The small pieces that every view is made of.

import { fill, html } from "./dom.js";
import { spaced } from "./format.js";
import { icon } from "./looks.js";
import { link } from "./route.js";
import { latestOnly } from "./source.js";

const TONES = {
  good: ["verified", "succeeded", "active", "passed", "observed", "done", "reliable", "helpful", "adds up"],
  bad: ["failed", "retired", "unreliable", "unexplained"],
  unsure: ["candidate", "heard", "inferred", "not done", "not recorded"],
};

export function badge(word) {
  const tone = Object.keys(TONES).find((each) => TONES[each].includes(word)) ?? "plain";
  return html(`span.badge.${tone}`, {}, word);
}

export const note = (text) => html("p.note", {}, text);
export const card = (title, ...content) => html("section.card", {}, html("h2", {}, title), content);
export const section = (title, ...content) => html("section", {}, html("h3", {}, title), content);
export const mark = (success) => html(`span.mark.${success ? "good" : "bad"}`, {}, success ? "✓" : "✕");

export function verdictMark({ verdict, success }) {
  if (verdict === "ran") return html("span.mark.plain", { title: "It ran, and did not fail" }, "→");
  return success === null ? html("span.mark.unsure", { title: "Verdict not recorded" }, "?") : mark(success);
}

export const keyed = (colour, text) => html("span.keyed", { colour }, text);

export const attemptLink = (actor, iteration) =>
  html("a", { href: link("attempts", actor, iteration) }, `#${iteration}`);

export const skillLinks = (actor, names) =>
  names.length > 0 &&
  html(
    "span.chips",
    {},
    names.map((name) => html("a.name", { href: link("skills", actor, name) }, name)),
  );

export const item = (name, label) => html("span.item", {}, icon(name), spaced(name), html("b", {}, label));

/** False when there are none, so that `facts` leaves the row out. */
export function items(counts, { signed = false } = {}) {
  const entries = Object.entries(counts ?? {}).filter(([, count]) => count !== 0);
  const chip = ([name, count]) => item(name, signed && count > 0 ? `+${count}` : count);
  return entries.length > 0 && html("span.chips", {}, entries.map(chip));
}

/** Label → content. Rows with no content are left out. */
export function facts(rows) {
  const filled = Object.entries(rows).filter(([, value]) => value && value.length !== 0);
  return html(
    "dl.facts",
    {},
    filled.map(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]),
  );
}

/** On a narrow screen each row is a block, whose cells bring their headings with them. */
export function table(headings, rows) {
  const head = headings.map((heading) => html("th", {}, heading));
  const cell = (content, column) =>
    html("td", { "data-heading": head[column].textContent }, html("div", {}, content));
  const body = rows.map((row) => html("tr", {}, row.map(cell)));
  return html(
    "div.scroller",
    {},
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body)),
  );
}

/** `content` is called on opening, and may be async. */
export function folded(title, content) {
  const body = html("div");
  const ontoggle = latestOnly(
    (made) => fill(body, made),
    (message) => fill(body, note(message)),
    content,
  );
  return html("details", { ontoggle }, html("summary", {}, title), body);
}

export const searchBox = (label, oninput) =>
  html("input", { type: "search", placeholder: label, "aria-label": label, oninput });
