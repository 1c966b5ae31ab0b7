// One attempt in full: verdict, code, change, evidence, and what the model was asked and answered.

import { change, code } from "./code.js";
import { html } from "./dom.js";
import { compact, dollars, duration, place, spaced } from "./format.js";
import { CAUSES, meaning, REMARKS } from "./glossary.js";
import { attemptLink, badge, facts, folded, items, note, section, skillLinks, table } from "./parts.js";
import { picture } from "./picture.js";
import { load } from "./source.js";
import { vitals } from "./vitals.js";

const JUDGES = {
  evidence: "the server's record",
  model: "a model",
  human: "a person",
  plugin: "a plug-in",
  none: "nobody",
};

const prose = (text) => html("pre.prose", {}, text);
const lines = (texts) => texts.length > 0 && prose(texts.join("\n"));
const exchanges = (gifts, word) =>
  gifts.map(({ player, item, count }) => html("div", {}, `${count} ${spaced(item)} ${word} ${player}`));

const placeIn = ({ position, dimension }) =>
  place(position) + (dimension === "overworld" ? "" : ` in ${spaced(dimension)}`);

function difference(before, after) {
  const names = Object.keys({ ...after, ...before });
  const rises = names.map((name) => [name, (after[name] ?? 0) - (before[name] ?? 0)]);
  return items(Object.fromEntries(rises.sort(([, one], [, other]) => other - one)), { signed: true });
}

function verdictWord({ success, judge, cause }) {
  if (success) return judge === "none" ? "accepted" : "verified";
  return cause ? "failed" : "ran";
}

function verdictTone({ success, judge, cause }) {
  if (judge === "unrecorded") return "unsure";
  if (success) return "good";
  return cause || judge === "original" ? "bad" : "plain";
}

/** What the original Voyager's files tell of an attempt's verdict. */
function importedVerdict({ success, judge }) {
  return judge === "unrecorded"
    ? [badge("not recorded"), " The original keeps no verdicts, and its files do not settle this one."]
    : [badge(success ? "succeeded" : "failed"), " going by the original's task lists and skills"];
}

function verdict(actor, attempt) {
  const { verdict, goal, task, outcome, retrieved, reused, chain, link, stored, notes } = attempt;
  const error = outcome?.error;
  const calls = Object.entries(outcome?.skill_calls ?? {});
  return html(
    `div.verdict.${verdictTone(verdict)}`,
    {},
    facts({
      Verdict: attempt.imported
        ? importedVerdict(verdict)
        : [badge(verdictWord(verdict)), ` judged by ${JUDGES[verdict.judge]}`],
      Partial: attempt.partial && "It was meant to do only a part of the task",
      Cause: verdict.cause && [verdict.cause, meaning(CAUSES[verdict.cause])],
      Error: error && `${error.line ? `line ${error.line}: ` : ""}${error.message}`,
      Inside: error?.trace.join(" → "),
      Critique: verdict.critique,
      Goal: goal && html("code", {}, goal),
      Context: task.context,
      Notes: notes.join(" "),
      Retrieved: skillLinks(actor, retrieved),
      Reused: !chain && reused && [skillLinks(actor, [reused]), meaning(REMARKS.reused)],
      Chain: chain?.map((step) => html("div.chips", {}, skillLinks(actor, [step.skill]), ` ${step.result}`)),
      "Missing link": link && [link.text, meaning("The part of the task that no stored skill could do")],
      "Skill calls": calls.map(([name, count]) =>
        html("div.chips", {}, skillLinks(actor, [name]), ` × ${count}`),
      ),
      Learned: stored && skillLinks(actor, [stored]),
    }),
  );
}

function evidence(actor, outcome) {
  const { before, after, statistics, block_changes, ...seen } = outcome.evidence;
  const blocks = Math.round(seen.distance);
  const changeRow = (each) => [place(each.position), spaced(each.before), spaced(each.after)];
  const visit = (each) =>
    html("div", {}, `${spaced(each.kind)} at ${place(each.position)} `, difference(each.before, each.after));
  return [
    facts({
      Inventory: difference(before.inventory, after.inventory) || "unchanged",
      Mined: items(statistics?.mined),
      Crafted: items(statistics?.crafted),
      Smelted: items(seen.smelted),
      Killed: items(statistics?.killed),
      Enchanted: lines((seen.enchanted ?? []).map(({ item, level }) => `${item} at level ${level}`)),
      Eaten: items(seen.eaten),
      "Paid by piglins": seen.barters.map(items).join(", "),
      Bred: items(seen.bred),
      Tamed: items(seen.tamed),
      Traded: seen.trades?.map(({ profession, paid, got }) =>
        html("div", {}, `${profession} `, difference(paid, got)),
      ),
      Harvested: items(seen.harvested),
      Fished: items(seen.fished),
      "Nights slept": seen.slept,
      Doors: lines(seen.houses.map(({ door, fault }) => `${place(door)}: ${fault ?? "leads into a house"}`)),
      Gave: exchanges(seen.gifts, "to"),
      Received: exchanges(seen.received, "from"),
      Opened: seen.containers.map(visit),
      Advancements: seen.advancements.join(", "),
      Deaths: seen.deaths > 0 && [seen.deaths, seen.death && `, last at ${placeIn(seen.death)}`],
      "Went to": seen.crossings.map(({ to, by }) => html("div", {}, `${spaced(to)}, by ${by}`)),
      Moved: `${blocks} ${blocks === 1 ? "block" : "blocks"} in ${duration(outcome.game_seconds)}, to ${placeIn(after)}`,
      Called: skillLinks(actor, outcome.skills_called),
      Reflexes: lines(outcome.reflexes),
      Chat: lines(outcome.chat),
      Returned: outcome.result,
    }),
    block_changes.length > 0 &&
      folded(`Blocks changed: ${block_changes.length}`, () =>
        table(["At", "Before", "After"], block_changes.map(changeRow)),
      ),
  ];
}

function modelCall(call) {
  const usage = [
    call.model,
    `${call.estimated ? "about " : ""}${compact(call.input_tokens)} tokens in, ${compact(call.output_tokens)} out`,
    call.cost_usd !== null && dollars(call.cost_usd),
    duration(call.seconds),
  ];
  return section(
    [`Model call: ${call.role}`, html("small", {}, usage.filter(Boolean).join(" · "))],
    folded("System prompt", async () => prose(await load(call.system))),
    folded("Prompt", () => [picture(call.image, "The picture in the prompt"), prose(call.prompt)]),
    call.error && note(`It failed: ${call.error}`),
    call.reply &&
      html("details", { open: true }, html("summary", {}, "Reply"), html("div", {}, prose(call.reply))),
  );
}

export function attemptDetails(actor, attempt) {
  const { program, outcome } = attempt;
  const noCode = attempt.imported
    ? "The original kept no code or prompts of its attempts."
    : "There was no program.";
  const call =
    program?.args.length > 0 && `${program.entry}(bot, ${JSON.stringify(program.args).slice(1, -1)})`;
  return [
    html("h2.headline", {}, attempt.task.text),
    verdict(actor, attempt),
    attempt.picture && section("Where it ended", picture(attempt.picture, "The bot and its surroundings")),
    section(
      ["Code", html("small", {}, call)],
      program ? code(program.code, outcome?.error?.line) : note(noCode),
    ),
    attempt.change &&
      section(["Change from ", attemptLink(actor, attempt.change.since)], change(attempt.change.lines)),
    section("Evidence", outcome ? evidence(actor, outcome) : note("Nothing ran.")),
    folded("How it stood beforehand", () => vitals(attempt.observation)),
    attempt.calls.map(modelCall),
  ];
}
