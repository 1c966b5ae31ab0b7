// Search by words. It runs in the page, so a saved report has it too.

/** Words that say how something is asked for, and not what. */
const FILLERS = new Set(
  "a an the some of to for with and how i get obtain acquire collect gather find make".split(" "),
);

const plain = (text) => text.toLowerCase().replaceAll("_", " ");
const withWordsApart = (text) => ` ${text.replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]/gu, " ").toLowerCase()}`;
const wordsOf = (query) => plain(query).split(/\s+/).filter(Boolean);
const stem = (word) => word.replace(/(?<=\w{3})(ing|ies|(?<=[hosx])es|s)$/, "");

export function hasEveryWord(text, query) {
  const searched = plain(text);
  return wordsOf(query).every((word) => searched.includes(word));
}

/** The first of the lines that hold the most of the query's words. */
export function bestLine(text, query) {
  const count = (line) => wordsOf(query).filter((word) => plain(line).includes(word)).length;
  return text.split("\n").reduce((best, line) => (count(line) > count(best) ? line.trim() : best), "");
}

/**
 * The entries in which a word begins with any of the query's, best first.
 * `fieldsOf` gives an entry's texts, and a word counts for more in an earlier one.
 */
export function ranked(entries, query, fieldsOf) {
  const asked = wordsOf(withWordsApart(query));
  const telling = asked.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : asked).map(stem);
  if (words.length === 0) return entries;
  const scored = entries.map((entry) => {
    // A name is also found when it is typed in one case.
    const fields = fieldsOf(entry).map((text) => withWordsApart(text) + withWordsApart(text.toLowerCase()));
    const worth = (word) =>
      fields.reduce((sum, field, place) => sum + field.includes(` ${word}`) / 3 ** place, 0);
    return { entry, score: words.reduce((sum, word) => sum + worth(word), 0) };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ entry }) => entry);
}
