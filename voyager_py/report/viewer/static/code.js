// JavaScript with line numbers and colours, and the change between two versions of it.

import { html } from "./dom.js";
import { note } from "./parts.js";

const KEYWORDS =
  "async await break catch const continue else false finally for function if in let new null of return " +
  "throw true try undefined var while";
const TOKENS = {
  comment: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/,
  keyword: new RegExp(`\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`),
  number: /\b\d[\d_.]*/,
  call: /\w+(?=\()/,
  plain: /\w+|\s+|[\s\S]/,
};
const KINDS = Object.keys(TOKENS);
const TOKEN = new RegExp(
  Object.values(TOKENS)
    .map((pattern) => `(${pattern.source})`)
    .join("|"),
  "g",
);
const CHANGES = { "+": ".added", "-": ".removed" };

export function code(source, faultyLine) {
  const lines = [[]];
  for (const [text, ...groups] of source.trimEnd().matchAll(TOKEN)) {
    const kind = KINDS[groups.findIndex(Boolean)];
    for (const [index, piece] of text.split(/\r?\n/).entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1).push(kind === "plain" ? piece : html(`span.${kind}`, {}, piece));
    }
  }
  const line = (pieces, index) => html(index + 1 === faultyLine ? "div.faulty" : "div", {}, pieces);
  return html("pre.code.numbered", {}, lines.map(line));
}

/** `lines` are those of a unified diff. */
export function change(lines) {
  if (lines.length === 0) return note("The code is the same.");
  const line = (text) =>
    html(`div${text.startsWith("@@") ? ".comment" : (CHANGES[text[0]] ?? "")}`, {}, text);
  return html("pre.code.change", {}, lines.map(line));
}
