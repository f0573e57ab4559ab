// Why a spelling is in its job: the steps taken on it, and how it then still differs from the commonest one.

import { quoted } from "./dom.js";
import { records, titles } from "./run.js";

const steps = records("steps");
const stepsOfTitles = Map.groupBy(records("reasons"), (reason) => titles[reason.title]);

const withoutAccents = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** The words of one spelling that the other lacks, as text. */
function onlyIn(words, others) {
  return words.filter((word) => !others.includes(word)).join(" ");
}

/** What it takes to get from one title's spelt-out words to another's. */
function differences(title, main) {
  const [own, theirs] = [title, main].map(({ spelling }) => spelling.split(" "));
  const [from, to] = [onlyIn(own, theirs), onlyIn(theirs, own)];
  const isReordered = onlyIn(own, from.split(" ")) !== onlyIn(theirs, to.split(" "));
  const order = isReordered ? [{ why: `the words of ${quoted(main.label)}, in an order that means the same` }] : [];
  return from || to ? [{ change: `${from} ≈ ${to}`, why: whyAlike(from, to) }, ...order] : order;
}

function whyAlike(from, to) {
  if (withoutAccents(from) === withoutAccents(to)) return "only the accents differ";
  if (from.replaceAll(" ", "") === to.replaceAll(" ", "")) return "only the spaces differ";
  if (Number(from) === Number(to)) return "the same number";
  return "singular and plural are one";
}

/** A title's reasons, each a `change` or a `why` or both. */
export function reasonsFor(title) {
  const [main, second] = title.parent.children;
  const own = (stepsOfTitles.get(title) ?? []).map((reason) => steps[reason.step]);
  const isJoinedByRule = own.some((step) => step.section === "same");
  if (title === main) return second ? [{ why: "the commonest spelling" }, ...own] : own;
  if (isJoinedByRule) return own;
  const reasons = [...own, ...differences(title, main)];
  if (reasons.length) return reasons;
  return [{ why: stepsOfTitles.has(main) ? "the same words, in full" : "only case, spaces or punctuation differ" }];
}
