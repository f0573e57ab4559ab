// The review queue. A title that may be any of several others is one question, with one answer.

import { decide, decisionOn, live, undo } from "./decisions.js";
import { button, byId, counted, element, paged, quoted } from "./dom.js";
import { records } from "./run.js";

const QUESTIONS_SHOWN = 6;
const NONE = -1;

/** The decision that the title is the job of one of its pairs, or of NONE. */
function answer(pairs, choice) {
  const { title_a: title } = pairs[0];
  const chosen = pairs[choice];
  const rows = pairs.map(({ reason, joined, ...sides }) => {
    return { ...sides, decision: sides.label_b === chosen?.label_b ? "yes" : "no" };
  });
  const isLeaving = rows.some((row) => row.decision === "no" && row.label_a === row.label_b);
  const label = chosen && (chosen.rows_a > chosen.rows_b && !isLeaving ? chosen.label_a : chosen.label_b);
  const text = chosen
    ? `${quoted(title)} is the same job as ${quoted(chosen.title_b)}, labelled ${quoted(label)}`
    : `${quoted(title)} is not ${pairs.map((pair) => quoted(pair.title_b)).join(" or ")}`;
  return { key: `doubt:${title}`, text, rows, choice };
}

/** A button that gives an answer. A second press takes it back. */
function answerButton(label, pairs, choice) {
  const decision = answer(pairs, choice);
  const isGiven = () => decisionOn(decision.key)?.choice === choice;
  const control = button(label, () => (isGiven() ? undo(decision.key) : decide(decision)));
  return live(control, () => (control.ariaPressed = String(isGiven())));
}

function drawSide(title, label, rows) {
  const job = label.toLowerCase() === title.toLowerCase() ? "" : `in ${quoted(label)}, `;
  return element("div", "side", element("bdi", "", title), element("small", "", `${job}${counted(rows, "row")}`));
}

function drawQuestion(pairs) {
  const [{ title_a: title, label_a: label, rows_a: rows }] = pairs;
  const isAlone = pairs.length === 1;
  const none = answerButton(isAlone ? "Different" : "None of these", pairs, NONE);
  const options = pairs.map((pair, at) => {
    const state = element("b", "", pair.joined === "yes" ? "Now one job" : "Now two jobs");
    const side = drawSide(pair.title_b, pair.label_b, pair.rows_b);
    side.append(element("p", "", state, `: ${pair.reason}`));
    const same = answerButton(isAlone ? "Same" : "This one", pairs, at);
    return element("div", "option", side, element("span", "buttons", same, isAlone && none));
  });
  if (!isAlone) options.push(element("div", "option", element("span", "buttons", none)));
  const properties = { className: "question", role: "group", ariaLabel: title };
  return element("div", properties, drawSide(title, label, rows), element("div", "", ...options));
}

export function showDoubts() {
  const questions = [...Map.groupBy(records("doubts"), (pair) => pair.title_a).values()];
  byId("doubts").append(paged(questions, drawQuestion, QUESTIONS_SHOWN));
}
