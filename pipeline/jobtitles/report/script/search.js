// Find clusters, roles and jobs by what is typed, best match first.

// Scripts that put no spaces between words, so that a word may start at any character.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
// Of equal matches a job comes first, because it also shows the way to its role and cluster.
const KINDS = ["job", "role", "cluster"];

/** Lower-case words with a space before each, and no accents or punctuation: `Sr. Café-Cook` is ` sr cafe cook`. */
function plain(text) {
  const letters = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const words = letters.replace(UNSPACED, " $& ").match(/[\p{L}\p{N}]+(?:\+\+|#)?/gu) ?? [];
  return words.map((word) => ` ${word}`).join("");
}

/** A text in the forms that are compared. Without its spaces, `A/P` is `AP`. */
function searchable(text) {
  const words = plain(text);
  return { text, words, letters: words.replaceAll(" ", "") };
}

/** The ways in which a node may match, best first. */
function waysToMatch(query) {
  const typed = searchable(query);
  const starts = typed.words.match(/ [^ ]+/g) ?? [query];
  const isAll = ({ letters }) => letters === (typed.letters || query);
  const holdsAll = ({ words }) => starts.every((start) => words.includes(start));
  return [
    ({ label }) => label.text === query,
    ({ label }) => isAll(label),
    ({ spellings }) => spellings.some(isAll),
    ({ label }) => starts.every((word) => `${label.words} `.includes(`${word} `)),
    ({ label }) => holdsAll(label),
    ({ spellings }) => spellings.some(holdsAll),
  ];
}

function textsOf(node) {
  const spellings = node.kind === "job" ? node.children.flatMap((title) => [title.label, title.spelling]) : [];
  return { label: searchable(node.label), spellings: spellings.map(searchable) };
}

/** The nodes whose label, or one of whose spellings, has a word that starts with each word of the query. */
export function search(nodes, query) {
  const ways = waysToMatch(query.trim());
  const ranked = nodes.flatMap((node) => {
    node.texts ??= textsOf(node);
    const rank = ways.findIndex((matches) => matches(node.texts));
    return rank < 0 ? [] : [{ node, rank, kind: KINDS.indexOf(node.kind) }];
  });
  const isExact = ({ rank }) => rank < 3;
  ranked.sort((a, b) => a.rank - b.rank || (isExact(a) && a.kind - b.kind) || b.node.rows - a.node.rows);
  return ranked.map(({ node }) => node);
}
