// The library, searchable, beside one skill or the graph of them all.

import { callGraph } from "./call-graph.js";
import { fill, html } from "./dom.js";
import { glossary, STATUSES } from "./glossary.js";
import { badge, note, searchBox, section, skillLinks } from "./parts.js";
import { link, remember } from "./route.js";
import { ranked } from "./search.js";
import { skillDetails } from "./skill.js";
import { latestOnly } from "./source.js";
import { split } from "./split.js";

/** A skill such as `mineOre(bot, ore)` names iron only in what it has been used for. */
const searchedTexts = (skill) => [
  skill.name,
  [skill.description, ...skill.effects, ...skill.seen_on, ...skill.examined_on].join(" "),
  [skill.origin?.task, ...skill.uses.map((use) => use.task)].join(" "),
  `${skill.status} ${skill.code}`,
];

function row(actor, skill) {
  return html(
    "a.row",
    { href: link("skills", actor, skill.name), "data-key": skill.name },
    html("span.words", {}, html("span.name", {}, skill.name), html("small", {}, skill.description)),
    badge(skill.status),
  );
}

function library(actor, skills) {
  const joined = new Set(skills.flatMap(({ name, calls }) => (calls.length > 0 ? [name, ...calls] : [])));
  const alone = skills.map((skill) => skill.name).filter((name) => !joined.has(name));
  return [
    html("h2", {}, "Who calls whom"),
    callGraph(actor, skills),
    alone.length > 0 && section("On their own", skillLinks(actor, alone)),
  ];
}

export function skillsView() {
  let state = null;
  let versions = null;
  let drawn = null;
  const detail = html("div.skill");
  const query = searchBox("Search skills", () => {
    remember({ search: query.value });
    show();
  });
  const graphLink = html("a.button", {}, "Graph");
  const { element, showRows, select } = split([query, graphLink], glossary(STATUSES), detail);
  const loadSkills = latestOnly(
    (loaded) => {
      versions = loaded;
      show(true);
    },
    (message) => showRows([note(message)]),
  );

  function show(isNews) {
    if (!versions) return;
    const { actor, item } = state;
    const skills = versions.filter((each) => each.current);
    const rows = ranked(skills, query.value, searchedTexts).map((skill) => row(actor, skill));
    const none = skills.length > 0 ? "No skill has any of these words." : "It has learned no skill.";
    showRows(rows.length > 0 ? rows : [note(none)], isNews);
    graphLink.href = link("skills", actor);
    select(link("skills", actor), item, item);
    const skill = skills.find((each) => each.name === item);
    // Drawing it again unchanged would fold up what the reader has opened.
    const inGraph = skills.filter((each) => !skill || each.calls.includes(item));
    const content = JSON.stringify([skill, inGraph.map(({ name, status, calls }) => [name, status, calls])]);
    if (content === drawn) return;
    drawn = content;
    fill(detail, skill ? skillDetails(actor, skill, versions) : library(actor, skills));
  }

  return {
    element,
    update(next) {
      const changed = next.actor !== state?.actor;
      state = next;
      query.value = state.search ?? "";
      if (changed) loadSkills(`skills/${state.actor.id}`);
      else show();
    },
  };
}
