// Short forms that were not spelt out. Accepting a meaning adds it for the context in which it was met.

import { decide, decisionOn, decisionsAt, live, undo } from "./decisions.js";
import { ask, field, textBox } from "./dialog.js";
import { button, byId, counted, element, paged, quoted } from "./dom.js";
import { records } from "./run.js";

const SUGGESTIONS_SHOWN = 6;

const keyOf = ({ short, after, before }) => `short:${after} ${short} ${before}`;

/** Where the meaning would hold, such as `after “office”, at the end`. */
function context({ after, before }) {
  if (after === "<start>" && before === "<end>") return "on its own";
  const sides = [
    after && `after ${quoted(after)}`,
    before === "<end>" ? "at the end" : before && `before ${quoted(before)}`,
  ];
  return sides.filter(Boolean).join(", ") || "in every title";
}

function accept(suggestion, long) {
  const { short, after, before, rows } = suggestion;
  const key = keyOf(suggestion);
  const text = `Read ${quoted(short)} as ${quoted(long)} ${context(suggestion)} (${counted(rows, "row")})`;
  decide({ key, text, places: [key], rows: [{ decision: "abbreviation", subject: short, value: long, after, before }] });
}

function meaningButton(suggestion, long) {
  const isAccepted = () => decisionOn(keyOf(suggestion))?.rows[0].value === long;
  const control = button(long, () => (isAccepted() ? undo(keyOf(suggestion)) : accept(suggestion, long)));
  return live(control, () => (control.ariaPressed = String(isAccepted())));
}

function askMeaning(suggestion) {
  const long = textBox("");
  const question = `What is ${quoted(suggestion.short)} ${context(suggestion)}?`;
  ask(question, [field("It stands for", long)], "Accept", () => accept(suggestion, long.value.trim()));
}

function drawSuggestion(suggestion) {
  const { short, meanings, chance, elsewhere, rows, titles, examples } = suggestion;
  const reach = `Reaches ${counted(rows, "row")} in ${counted(titles, "title")}: ${examples.map(quoted).join(", ")}`;
  const about = element(
    "div",
    "side",
    element("p", "", `${reach}${titles > examples.length ? " and more" : ""}.`),
    chance > 0 && element("p", "", `The first meaning is ${Math.round(100 * chance)}% likely.`),
    elsewhere.length > 0 && element("p", "", `Elsewhere it is read as ${elsewhere.map(quoted).join(" or ")}.`),
  );
  const choices = meanings.map((long) => meaningButton(suggestion, long));
  const other = button(meanings.length ? "Other…" : "Spell it out…", () => askMeaning(suggestion));
  const option = element("div", "option", about, element("span", "buttons", ...choices, other));
  const form = element("div", "side", element("bdi", "", short), element("small", "", context(suggestion)));
  const properties = { className: "question", role: "group", ariaLabel: `${short} ${context(suggestion)}` };
  return element("div", properties, form, element("div", "", option, decisionsAt(keyOf(suggestion))));
}

export function showSuggestions() {
  byId("suggestions").append(paged(records("suggestions"), drawSuggestion, SUGGESTIONS_SHOWN));
}
