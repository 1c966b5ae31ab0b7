// One skill in full: what it declares, its code, its exam, its uses and its other versions.

import { callGraph } from "./call-graph.js";
import { change, code } from "./code.js";
import { html } from "./dom.js";
import { duration } from "./format.js";
import { meaning, STATUSES } from "./glossary.js";
import { attemptLink, badge, facts, folded, mark, note, section, skillLinks, table } from "./parts.js";

const goals = (texts) => texts.map((text) => html("div", {}, html("code", {}, text)));

const argumentsOf = (trial) =>
  Object.entries(trial.arguments)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(", ");

function exam({ exam }) {
  if (!exam) return note("It has not been examined.");
  const row = (trial) => [
    [mark(!trial.failure), trial.failure ?? "passed"],
    trial.seed,
    html("code", {}, argumentsOf(trial)),
    duration(trial.game_seconds),
  ];
  return [
    html("p", {}, badge(exam.result), " ", exam.reason),
    exam.trials.length > 0 && table(["Trial", "Seed", "Arguments", "Game time"], exam.trials.map(row)),
  ];
}

function version(each) {
  const title = [`Version ${each.version} `, badge(each.status), each.current && " in use"];
  return folded(title, () => [
    each.note && note(each.note),
    each.change && change(each.change),
    code(each.code),
    exam(each),
  ]);
}

export function skillDetails(actor, skill, everyVersion) {
  const versions = everyVersion.filter((each) => each.name === skill.name);
  const use = (each) => [attemptLink(actor, each.iteration), [mark(each.success), each.task], each.error];
  return [
    html("h2.headline.name", {}, skill.name, " ", badge(skill.status)),
    html("p", {}, skill.description),
    facts({
      Status: [skill.status, meaning(STATUSES[skill.status])],
      Note: skill.note,
      Needs: goals(skill.needs),
      Effects: goals(skill.effects),
      "Seen on": skill.seen_on.join(", "),
      "Examined on": skill.examined_on.join(", "),
      Learned: skill.origin && `at iteration ${skill.origin.iteration}: ${skill.origin.task}`,
      Source: skill.imported && "the original Voyager",
      "Replaced by": skill.superseded_by && skillLinks(actor, [skill.superseded_by]),
      Record: `${skill.successes} succeeded, ${skill.failures} failed`,
    }),
    section(["Code", html("small", {}, `version ${skill.version}`)], code(skill.code)),
    section("Exam", exam(skill)),
    section(
      "Calls",
      callGraph(
        actor,
        everyVersion.filter((each) => each.current),
        skill.name,
      ),
    ),
    skill.uses.length > 0 &&
      section("Latest uses", table(["Attempt", "Task", "Error"], skill.uses.toReversed().map(use))),
    versions.length > 1 && section("Versions", versions.toReversed().map(version)),
  ];
}
