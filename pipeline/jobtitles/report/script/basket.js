// The list of decisions, those not yet saved and those that are rules, and the way to go on with them.

import { decide, decisionOn, decisions, drawDecision, live, markDownloaded, undo } from "./decisions.js";
import { button, byId, counted, element, paged } from "./dom.js";
import { command, download } from "./download.js";
import { records } from "./run.js";

function drawSaved({ section, name, text, where }) {
  const key = `undo:${section}:${name}`;
  const undoing = { key, text: `Undo the rule: ${text}`, rows: [{ decision: "undo", subject: section, value: name }] };
  const control = button("Undo", () => (decisionOn(key) ? undo(key) : decide(undoing)), "small");
  control.ariaLabel = undoing.text;
  live(control, () => (control.ariaPressed = String(Boolean(decisionOn(key)))));
  return element("div", "saved", element("bdi", "", text), element("small", "", where), control);
}

async function copyCommand() {
  getSelection().selectAllChildren(byId("command"));
  byId("copied").textContent = "Selected: press Ctrl+C or ⌘C.";
  await navigator.clipboard?.writeText(byId("command").textContent).then(
    () => (byId("copied").textContent = "Copied."),
    () => {}, // the browser refused, and the selection has to do
  );
}

function showUnsaved() {
  const made = decisions();
  byId("unsaved").replaceChildren(...made.map(drawDecision));
  byId("command").textContent = command(made);
  byId("copied").textContent = "";
  byId("tally").textContent = `${counted(made.length, "decision")} to save`;
  byId("bar").hidden = byId("next").hidden = made.length === 0;
  byId("undecided").hidden = made.length > 0;
}

export function showBasket() {
  live(byId("unsaved"), showUnsaved);
  byId("saved")?.append(paged(records("saved"), drawSaved));
  byId("copy").onclick = copyCommand;
  byId("download").onclick = () => {
    download(decisions());
    markDownloaded();
  };
}
