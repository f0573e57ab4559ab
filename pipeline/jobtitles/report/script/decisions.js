// The reader's decisions. The browser keeps them for this run, so they outlast a reload or a closed tab.
//
// A decision has a `key`, which says what it is about, so that a second one on the same thing replaces it.
// It has a `text` for people, the `rows` that it adds to the download, and perhaps the `places` that show it.

import { button, element } from "./dom.js";
import { run } from "./run.js";

const STORAGE_KEY = `jobtitles:${run.resultId}`;

let decided = new Map();
let isDownloaded = false;

function load() {
  const stored = JSON.parse(localStorage.getItem(STORAGE_KEY));
  // A later run can have the very same result. It inherits only the decisions that were never downloaded.
  const isSpent = stored?.isDownloaded && stored.pageId !== run.pageId;
  decided = new Map(stored && !isSpent ? stored.decisions.map((decision) => [decision.key, decision]) : []);
  isDownloaded = Boolean(stored?.isDownloaded);
}

function store() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ pageId: run.pageId, isDownloaded, decisions: decisions() }));
  } catch {
    // Storage is switched off or full, so the decisions live only in this tab, which asks before it closes.
    window.onbeforeunload = decided.size && !isDownloaded ? (event) => event.preventDefault() : null;
  }
}

function changed() {
  isDownloaded = false;
  store();
  redraw();
}

function redraw() {
  for (const node of document.querySelectorAll(".live")) node.redraw();
}

/** Take up the decisions made earlier, and follow those made in other tabs. */
export function restoreDecisions() {
  try {
    load();
  } catch {
    return; // storage is switched off
  }
  window.onstorage = () => {
    load();
    redraw();
  };
}

export const decisions = () => [...decided.values()];
export const decisionOn = (key) => decided.get(key);

export function decide(decision) {
  decided.set(decision.key, decision);
  changed();
}

export function undo(key) {
  decided.delete(key);
  changed();
}

export function markDownloaded() {
  isDownloaded = true;
  store();
}

/** Call `update` with the node, now and whenever a decision is made or undone. */
export function live(node, update) {
  node.classList.add("live");
  node.redraw = () => update(node);
  node.redraw();
  return node;
}

export function drawDecision({ key, text }) {
  const undoing = Object.assign(button("Undo", () => undo(key), "link"), { ariaLabel: `Undo: ${text}` });
  return element("p", "decision", element("bdi", "", text), undoing);
}

/** The decisions that bear on one place of the page, such as a job. */
export function decisionsAt(place) {
  const here = () => decisions().filter(({ places }) => places?.includes(place));
  return live(element("div", ""), (node) => node.replaceChildren(...here().map(drawDecision)));
}
