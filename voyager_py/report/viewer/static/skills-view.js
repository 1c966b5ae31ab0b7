// The library, searchable, beside one skill or the graph of them all.

import { callGraph } from "./call-graph.js";
import { fill, html } from "./dom.js";
import { hasEveryWord } from "./format.js";
import { badge, note, searchBox, section, skillLinks, split } from "./parts.js";
import { link } from "./route.js";
import { skillDetails } from "./skill.js";
import { latestOnly } from "./source.js";

/** Matches in the name come first, then in the description, then anywhere in the code. */
function search(skills, query) {
  const texts = [
    (skill) => skill.name,
    (skill) => `${skill.name} ${skill.description}`,
    (skill) => `${skill.description} ${skill.status} ${skill.code}`,
  ];
  return [...new Set(texts.flatMap((text) => skills.filter((skill) => hasEveryWord(text(skill), query))))];
}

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
  let versions = [];
  let drawn = null;
  const [list, detail] = [html("div.list"), html("div.skill")];
  const query = searchBox("Search skills", show);
  const graphLink = html("a.button", {}, "Graph");
  const { element, select } = split([query, graphLink], list, detail);
  const loadSkills = latestOnly(
    (loaded) => {
      versions = loaded;
      show();
    },
    (message) => fill(list, note(message)),
  );

  function show() {
    const { actor, item } = state;
    const skills = versions.filter((each) => each.current);
    const found = search(skills, query.value);
    fill(list, found.length > 0 ? found.map((skill) => row(actor, skill)) : note("No skills."));
    graphLink.href = link("skills", actor);
    select(link("skills", actor), item, item);
    const skill = skills.find((each) => each.name === item);
    // Drawing it again unchanged would fold up what the reader has opened.
    const content = JSON.stringify(
      skill ? [skill, skills.filter((each) => each.calls.includes(item)).length] : skills,
    );
    if (content === drawn) return;
    drawn = content;
    fill(detail, skill ? skillDetails(actor, skill, versions) : library(actor, skills));
  }

  return {
    element,
    update(next) {
      const changed = next.actor !== state?.actor;
      state = next;
      if (changed) return loadSkills(`skills/${state.actor.id}`);
      show();
      scrollTo(0, 0);
    },
  };
}
