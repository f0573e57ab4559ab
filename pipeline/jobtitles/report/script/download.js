// The decisions as a file for `jobtitles review`, and the command that reads it.

import { element } from "./dom.js";
import { run } from "./run.js";

const [FORMULA, HARMLESS] = [run.formulas.formula, run.formulas.harmless].map((source) => new RegExp(source, "u"));
const AFTER_BREAK = new RegExp(run.formulas.afterBreak, "gu");

/** A quote goes before whatever a spreadsheet would run as a formula. `review` takes it off again. */
function cell(value = "") {
  const text = String(value).replace(/\s+/g, " ").trim().replace(AFTER_BREAK, "$1'$2");
  const safe = FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

function asCsv(decisions) {
  const rows = decisions.flatMap((decision) => decision.rows);
  const columns = [...new Set(["decision", "title_a", "title_b", ...rows.flatMap(Object.keys)])];
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))];
  return `\ufeff${lines.map((cells) => `${cells.join(",")}\n`).join("")}`;
}

/** A name that goes with the content. Under one fixed name, the command could pick up an older download. */
function fileName(decisions) {
  const hash = [...asCsv(decisions)].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 36 ** 5, 0);
  return `decisions-${hash.toString(36)}.csv`;
}

export function download(decisions) {
  const file = new Blob([asCsv(decisions)], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: fileName(decisions) }).click();
}

/** The folder that the page was opened from, as one word of a shell. The page itself holds no path. */
function runFolder() {
  if (location.protocol !== "file:") return "RUN_FOLDER";
  const path = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "");
  if (location.host) return `"//${location.host}${path}"`; // a Windows share
  if (/^\/[a-z]:/i.test(path)) return `"${path.slice(1)}"`; // a Windows drive
  return /^[\w/.-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function command(decisions) {
  const review = `jobtitles review ~/Downloads/${fileName(decisions)} --run ${runFolder()}`;
  return run.canRunAgain ? `${review} --again` : review;
}
