// The charts at the top are drawn already. This makes them lead into the tree.

import { counted } from "./dom.js";
import { jobs, roles } from "./run.js";
import { find, goTo, reveal } from "./tree.js";

function onClick(selector, act) {
  for (const control of document.querySelectorAll(selector)) control.onclick = () => act(control.dataset);
}

function showCell({ function: kind, seniority }) {
  const found = jobs.filter((job) => job.function === kind && (!seniority || job.seniority === seniority));
  const cell = [kind || "no function", seniority].filter(Boolean).join(", ");
  goTo(found, `${counted(found.length, "job")} on this page: ${cell}`);
}

export function linkOverview() {
  onClick("[data-role]", ({ role }) => reveal(roles[role]));
  onClick("[data-function]", showCell);
  onClick("[data-word]", ({ word }) => find(word));
}
