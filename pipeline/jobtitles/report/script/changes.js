// What differs from the previous run: the headcount of jobs, and the titles by their kind of change.

import { byId, counted, element, fold, line, number, paged } from "./dom.js";
import { leftTo, records } from "./run.js";

const HEADCOUNTS_SHOWN = 8;
const COMPARED = {
  canonical_title: "canonical title",
  job_label: "job",
  title_role: "role",
  title_seniority: "seniority",
  title_function: "function",
  title_soc: "SOC code",
  title_isco: "ISCO group",
  cluster_label: "cluster",
};

function drawHeadcount({ label, before, after }) {
  const difference = `${after > before ? "+" : "−"}${counted(Math.abs(after - before), "row")}`;
  return line(label, difference, [[`${number(before)} → ${number(after)}`]]);
}

function drawChange(change) {
  const notes = Object.entries(COMPARED).flatMap(([column, name]) => {
    const sides = [change[`old_${column}`], change[`new_${column}`]];
    return sides[0] === sides[1] ? [] : [[`${name}: `, element("bdi", "", sides.filter(Boolean).join(" → "))]];
  });
  return line(change.title, counted(change.rows, "row"), change.rule ? [...notes, [`rule: ${change.rule}`]] : notes);
}

export function showChanges() {
  const changes = Map.groupBy(records("changes"), (change) => change.kind);
  function drawKind({ kind, label, titles, rows }) {
    const shown = changes.get(kind) ?? [];
    return fold({ className: "kind", label, about: counted(titles, "title"), rows }, () => [
      paged(shown, drawChange),
      leftTo("changes", titles - shown.length, "title"),
    ]);
  }
  byId("changed")?.append(paged(records("kinds"), drawKind));
  byId("headcounts")?.append(paged(records("headcounts"), drawHeadcount, HEADCOUNTS_SHOWN));
}
