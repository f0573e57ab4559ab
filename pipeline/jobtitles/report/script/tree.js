// The tree of clusters, roles, jobs and spellings, and the ways into it.

import { correctionsOf, placeOf } from "./corrections.js";
import { decisionsAt } from "./decisions.js";
import { button, byId, counted, element, focusIn, fold, line, paged } from "./dom.js";
import { reasonsFor } from "./reasons.js";
import { clusters, jobs, leftTo, occupations, roles } from "./run.js";
import { search } from "./search.js";

// What each kind of node is made of, and the table that lists all of those.
const PARTS = { cluster: ["role", "roles"], role: ["job", "jobs"], job: ["spelling", "titles"] };

function buttonsFor(node) {
  const labelled = ([verb, correct]) =>
    Object.assign(button(verb, () => correct(node), "small"), { ariaLabel: `${verb}: ${node.label}` });
  return element("span", "buttons", ...correctionsOf(node).map(labelled));
}

function drawSpelling(title) {
  const note = ({ change, why }) => [change && element("code", "", change), ` ${why}`];
  const drawn = line(title.label, counted(title.rows, "row"), reasonsFor(title).map(note), buttonsFor(title));
  return element("div", "", drawn, decisionsAt(placeOf(title)));
}

/** A node's rung, function and code, as far as it has them. */
function facts(node) {
  const code = node.soc ? `${node.soc} ${occupations.get(node.soc) ?? ""}` : "no occupation code";
  return node.kind === "cluster" ? "" : [node.seniority, node.function, code].filter(Boolean).join(" · ");
}

/** Links up to the role and cluster of a node that is listed without them. */
function wayUp(node) {
  const above = [node.parent, node.parent?.parent].filter(Boolean);
  const link = (other) => [` in the ${other.kind} `, button(other.label, () => reveal(other), "link")];
  return above.length > 0 && element("p", "way", `A ${node.kind}`, ...above.flatMap(link));
}

function drawNode(node, { open = false, isLoose = false } = {}) {
  if (node.kind === "title") return drawSpelling(node);
  const [part, table] = PARTS[node.kind];
  const about = `${isLoose ? `${node.kind}, ` : ""}${counted(node.parts, part)}`;
  return fold({ className: node.kind, label: node.label, about, rows: node.rows, open }, () => [
    isLoose && wayUp(node),
    element("div", "about", element("small", "", facts(node)), buttonsFor(node)),
    decisionsAt(placeOf(node)),
    paged(node.children, (child) => drawNode(child, { open: node.children.length === 1 })),
    leftTo(table, node.parts - node.children.length, part),
  ]);
}

function showAll() {
  byId("search").value = "";
  byId("found").replaceChildren();
  byId("tree").replaceChildren(paged(clusters, drawNode));
}

/** List some nodes in place of the whole tree, with the first one open. */
function showOnly(nodes, description) {
  byId("found").replaceChildren(`${description}. `, button("Show all clusters", showAll, "link"));
  byId("tree").replaceChildren(paged(nodes, (node) => drawNode(node, { open: node === nodes[0], isLoose: true })));
}

/** Lead the reader from elsewhere on the page to some nodes. */
export function goTo(nodes, description) {
  byId("search").value = "";
  showOnly(nodes, description);
  focusIn(byId("tree"));
  byId("clusters").scrollIntoView();
}

export function reveal(node) {
  goTo([node], `One ${node.kind}`);
}

export function find(query) {
  byId("search").value = query;
  const found = search([...clusters, ...roles, ...jobs], query);
  showOnly(found, `${found.length ? found.length.toLocaleString("en-US") : "Nothing"} found`);
}

export function showTree() {
  byId("search").oninput = ({ target }) => (target.value.trim() ? find(target.value) : showAll());
  showAll();
}
