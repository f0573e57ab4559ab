// The parts of report.html that answer to the reader. Text from a title only ever becomes a text node.
"use strict";

// Entries drawn at once. More saves clicks, and slows each key typed into the search.
const PAGE = 15;
const PAIRS = 6;
// A search that finds no more than this opens all it found, not just the first.
const FEW = 5;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const number = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** A table's columns as a list of rows. */
function records(columns) {
  const names = Object.keys(columns);
  return columns[names[0]].map((_, at) => Object.fromEntries(names.map((name) => [name, columns[name][at]])));
}

/** Draw the first entries, with a button for more. */
function paged(entries, draw, size = PAGE) {
  const list = element("div", "list");
  const more = element("button", "more");
  function extend() {
    const added = entries.slice(list.children.length, 2 * list.children.length + size).map(draw);
    list.append(...added);
    more.textContent = `Show more (${number(entries.length - list.children.length)} left)`;
    more.hidden = list.children.length === entries.length;
    return added[0];
  }
  more.onclick = () => {
    const first = extend();
    const target = first.querySelector("summary, button") ?? Object.assign(first, { tabIndex: -1 });
    target.focus();
  };
  extend();
  return element("div", "", list, more);
}

/** A line that opens. What is inside is drawn only then. */
function fold(className, label, parts, rows, open, inside) {
  const cells = [element("bdi", "", label), element("small", "", parts), element("span", "", counted(rows, "row"))];
  const details = element("details", className, element("summary", "", ...cells));
  const fill = () => details.children.length === 1 && details.append(...inside());
  details.ontoggle = fill;
  details.open = open;
  if (open) fill();
  return details;
}

/** A title and its rows, with some lines about it. */
function titleLine({ title, rows }, lines) {
  const about = element("ul", "", ...lines.map((line) => element("li", "", ...line)));
  return element("div", "title", element("bdi", "", title), about, element("span", "", counted(rows, "row")));
}

function leftTo(table, count, noun) {
  const file = `${table}.${byId("data").dataset.tableFormat}`;
  return count ? [element("p", "", `${counted(count, `more ${noun}`)} in ${file}`)] : [];
}

// Clusters, jobs and titles

function buildTree() {
  const clusters = records(data.clusters).map((cluster) => ({ ...cluster, children: [] }));
  const jobs = records(data.jobs).map((job) => ({ ...job, children: [] }));
  for (const job of jobs) clusters[job.parent].children.push(job);
  for (const title of records(data.titles)) jobs[title.parent].children.push(title);
  return clusters;
}

/** The clusters that hold every word in their label or in a job, with just the jobs that do. */
function search(clusters, words) {
  const holds = (text) => words.every((word) => text.includes(word));
  const texts = (job) => [job.job_label, ...job.children.map((t) => `${t.title} ${t.canonical_title}`)];
  return clusters.flatMap((cluster) => {
    const found = cluster.children.filter((job) => (job.texts ??= texts(job).map(plain)).some(holds));
    if (found.length) return [{ ...cluster, found }];
    return holds(plain(cluster.cluster_label)) ? [cluster] : [];
  });
}

function drawCluster(cluster, open) {
  const jobs = cluster.found ?? cluster.children;
  const parts = (jobs.length < cluster.children.length ? `${number(jobs.length)} of ` : "") + counted(cluster.jobs, "job");
  return fold("cluster", cluster.cluster_label, parts, cluster.rows, open, () => [
    paged(jobs, (job) => drawJob(job, jobs.length === 1)),
    ...leftTo("jobs", cluster.jobs - cluster.children.length, "job"),
  ]);
}

function drawJob(job, open) {
  return fold("job", job.job_label, counted(job.titles, "spelling"), job.rows, open, () => [
    paged(job.children, (title) => drawTitle(title)),
    ...leftTo("titles", job.titles - job.children.length, "spelling"),
  ]);
}

const spellings = records(data.spellings);

/** Each change to a title, with the rule's file and line, or the evidence for a learnt spelling. */
function reasons(title) {
  return title.rules_applied.split("; ").filter(Boolean).map((step) => {
    const change = step.replace(/ \(learnt\)$/, "");
    const status = change === step ? "rule" : "learnt";
    const found = spellings.find((s) => s.status === status && `${s.short} -> ${s.long}` === change);
    return [change, [status === "learnt" && status, found?.evidence].filter(Boolean).join(": ")];
  });
}

function drawTitle(title) {
  const line = ([change, why]) => [element("code", "", change.replace(" -> ", " → ")), ` ${why}`];
  return titleLine(title, reasons(title).map(line));
}

function showClusters() {
  const clusters = buildTree();
  function draw() {
    const words = plain(byId("search").value).split(/\s+/).filter(Boolean);
    const found = words.length ? search(clusters, words) : clusters;
    const isOpen = (cluster) => words.length > 0 && (found.length <= FEW || cluster === found[0]);
    byId("found").textContent = words.length ? `${counted(found.length, "cluster")} found` : "";
    byId("tree").replaceChildren(paged(found, (cluster) => drawCluster(cluster, isOpen(cluster))));
  }
  byId("search").oninput = draw;
  draw();
}

// The review queue

function drawPair(pair, onDecision) {
  const side = (title, rows) => element("div", "", element("bdi", "", title), element("small", "", counted(rows, "row")));
  const choices = Object.entries({ yes: "Same", no: "Different" }).map(([decision, label]) =>
    Object.assign(element("button", "", label), { value: decision, ariaPressed: "false" }),
  );
  for (const button of choices) {
    button.onclick = () => {
      pair.decision = pair.decision === button.value ? "" : button.value;
      for (const choice of choices) choice.ariaPressed = String(choice.value === pair.decision);
      onDecision();
    };
  }
  const state = element("b", "", pair.joined === "yes" ? "Now one job" : "Now two jobs");
  const parts = [side(pair.title_a, pair.rows_a), side(pair.title_b, pair.rows_b), element("span", "", ...choices)];
  const row = element("div", "doubt", ...parts, element("p", "", state, `: ${pair.reason}`));
  return Object.assign(row, { role: "group", ariaLabel: `${pair.title_a} and ${pair.title_b}` });
}

function download(rows) {
  const quoted = rows.map((row) => Object.values(row).map((cell) => `"${cell.replaceAll('"', '""')}"`));
  const lines = [Object.keys(rows[0]), ...quoted].map((cells) => `${cells.join(",")}\n`);
  const file = new Blob(["\ufeff", ...lines], { type: "text/csv" });
  Object.assign(element("a"), { href: URL.createObjectURL(file), download: "decisions.csv" }).click();
}

function showReview() {
  const [pairs, cells] = [records(data.review), records(data.cells)];
  const decided = () => pairs.flatMap(({ decision }, at) => (decision ? [{ ...cells[at], decision }] : []));

  function onDecision() {
    const count = decided().length;
    byId("decided").textContent = `${number(count)} of ${number(pairs.length)} decided`;
    byId("download").disabled = !count;
    // Decisions live only in this tab, so the browser asks before it closes on any not downloaded.
    window.onbeforeunload = count ? (event) => event.preventDefault() : null;
  }
  byId("download").onclick = () => {
    window.onbeforeunload = null;
    download(decided());
  };
  byId("pairs").append(paged(pairs, (pair) => drawPair(pair, onDecision), PAIRS));
  onDecision();
}

// Changes since the last run

function drawChange(change) {
  const compared = { canonical_title: "canonical title", job_label: "job", cluster_label: "cluster" };
  const lines = Object.entries(compared).flatMap(([column, name]) => {
    const sides = [change[`old_${column}`], change[`new_${column}`]];
    return sides[0] === sides[1] ? [] : [[`${name}: `, element("bdi", "", sides.filter(Boolean).join(" → "))]];
  });
  return titleLine(change, change.rule ? [...lines, [`rule: ${change.rule}`]] : lines);
}

function showChanges() {
  const changes = records(data.changes);
  function drawKind({ change: kind, titles, rows }) {
    const shown = changes.filter((change) => change.change === kind);
    return fold("kind", kind, counted(titles, "title"), rows, false, () => [
      paged(shown, drawChange),
      ...leftTo("changes", titles - shown.length, "title"),
    ]);
  }
  byId("changed").append(paged(records(data.kinds), drawKind));
}

// Suggested abbreviations

async function copyYaml() {
  getSelection().selectAllChildren(byId("yaml"));
  byId("copied").textContent = "Selected: press Ctrl+C or ⌘C.";
  await navigator.clipboard.writeText(`${byId("yaml").textContent}\n`);
  byId("copied").textContent = "Copied.";
}

showClusters();
if (byId("pairs")) showReview();
showChanges();
byId("copy")?.addEventListener("click", copyYaml);
