// Every attempt, newest first, beside the one that is open.

import { attemptDetails } from "./attempt.js";
import { fill, html, patch } from "./dom.js";
import { glossary, REMARKS } from "./glossary.js";
import { attemptLink, note, searchBox, verdictMark } from "./parts.js";
import { link, remember } from "./route.js";
import { bestLine, hasEveryWord } from "./search.js";
import { latestOnly } from "./source.js";
import { split } from "./split.js";

const FILTERS = {
  All: () => true,
  Succeeded: (attempt) => attempt.success,
  Failed: (attempt) => attempt.verdict === "failed",
};

function remarks({ success, verdict, partial, number, cause, reused, chain, skill_calls: calls, stored }) {
  const parts = [
    number > 1 && `try ${number}`,
    success === null && "verdict not recorded",
    verdict === "ran" && (partial ? "part of the way" : "not judged"),
    cause && `cause: ${cause}`,
    chain ? "by the library alone" : reused && `reused ${reused}`,
    calls > 0 && `${calls} skill ${calls === 1 ? "call" : "calls"}`,
    stored && `learned ${stored}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function row(actor, attempt, aside) {
  return html(
    "a.row",
    { href: link("attempts", actor, attempt.iteration), "data-key": attempt.iteration },
    html("span.count", {}, attempt.iteration),
    verdictMark(attempt),
    html("span.words", {}, html("span", {}, attempt.task), html("small", {}, aside)),
  );
}

/** The rows of the attempts that hold every word. One that is found by its `texts` shows the line. */
function matchingRows(actor, attempts, query, texts) {
  return attempts.flatMap((attempt) => {
    const [listed, text] = [`${attempt.task} ${remarks(attempt)}`, texts[attempt.iteration] ?? ""];
    if (hasEveryWord(listed, query)) return row(actor, attempt, remarks(attempt));
    return hasEveryWord(`${listed} ${text}`, query) ? row(actor, attempt, bestLine(text, query)) : [];
  });
}

/** Says which try an attempt is, with links to the try before it and to its own retry. */
function tries(actor, iteration) {
  const attempt = actor.attempts.find((each) => each.iteration === iteration);
  if (!attempt) return null;
  const earlier = actor.attempts.find((each) => each.retry === iteration);
  const later = actor.attempts.find((each) => each.iteration === attempt.retry);
  return [
    `Iteration ${iteration} · try ${attempt.number} at this task`,
    earlier && [" · follows ", attemptLink(actor, earlier.iteration)],
    later && [" · tried again in ", attemptLink(actor, later.iteration), " ", verdictMark(later)],
  ];
}

export function attemptsView() {
  let state = null;
  let open = null;
  /** What a search looks through besides the rows, and the state of the actor that it was last asked for. */
  let [texts, textsOf] = [null, null];
  const [heading, detail] = [html("p.note.tries"), html("div")];
  const onchange = () => {
    remember({ search: search.value, verdict: filter.selectedIndex > 0 && filter.value });
    showList();
  };
  const search = searchBox("Search attempts", onchange);
  const options = Object.keys(FILTERS).map((name) => html("option", {}, name));
  const filter = html("select", { "aria-label": "Verdict", onchange }, options);
  const pane = html("div.attempt", {}, heading, detail);
  const { element, showRows, select } = split([search, filter], glossary(REMARKS), pane);
  const loadAttempt = latestOnly(
    (attempt) =>
      fill(detail, attempt ? attemptDetails(state.actor, attempt) : note("There is no such attempt.")),
    (message) => fill(detail, note(message)),
  );
  const loadTexts = latestOnly(
    (loaded) => {
      const isNews = texts !== null;
      texts = loaded;
      showList(isNews);
    },
    (message) => showRows([note(message)]),
  );

  function showList(isNews) {
    const { actor } = state;
    if (search.value && textsOf !== actor) {
      textsOf = actor;
      loadTexts(`texts/${actor.id}`);
    }
    const attempts = actor.attempts.filter(FILTERS[filter.value]).reverse();
    const rows = matchingRows(actor, attempts, search.value, texts ?? {});
    const unfound = search.value && !texts ? "Searching…" : "No attempt matches.";
    const none = actor.attempts.length > 0 ? unfound : "No attempt has finished yet.";
    showRows(rows.length > 0 ? rows : [note(none)], isNews);
  }

  return {
    element,
    update(next) {
      const isNews = next.actor !== state?.actor;
      const { actor, item } = next;
      const [query, verdict] = [
        next.search ?? "",
        Object.hasOwn(FILTERS, next.verdict) ? next.verdict : "All",
      ];
      state = next;
      if (isNews || query !== search.value || verdict !== filter.value) {
        [search.value, filter.value] = [query, verdict];
        showList(isNews);
      }
      // What opens by itself is noted in the address, so that it stays open when newer ones arrive, and after Back.
      const wanted = item ?? next.open ?? open ?? actor.attempts.at(-1)?.iteration.toString() ?? null;
      if (!item) remember({ open: wanted });
      select(link("attempts", actor), item, wanted);
      patch(heading, tries(actor, Number(wanted)));
      if (wanted !== open) loadAttempt(`attempt/${actor.id}/${Number(wanted)}`);
      open = wanted;
    },
  };
}
