// The run that the page is about: its tables as lists of records, and the tree that they make.

import { byId, counted, element } from "./dom.js";

export const run = JSON.parse(byId("data").textContent);

/** One of the run's tables, which come as columns, as a list of rows. */
export function records(name) {
  const columns = Object.entries(run.tables[name]);
  const row = (at) => Object.fromEntries(columns.map(([column, cells]) => [column, cells[at]]));
  return columns[0][1].map((_, at) => row(at));
}

/** One level of the tree, largest first. Each node has a `kind`, `label`, `rows`, `parent` and `children`. */
function level(kind, parents) {
  const nodes = records(`${kind}s`).map((node) => ({ ...node, kind, parent: parents?.[node.parent], children: [] }));
  for (const node of nodes) node.parent?.children.push(node);
  return nodes;
}

export const clusters = level("cluster");
export const roles = level("role", clusters);
export const jobs = level("job", roles);
export const titles = level("title", jobs);

/** The name of each SOC code. */
export const occupations = new Map(records("occupations").map(({ soc, name }) => [soc, name]));

/** A note on what the page had no room for, if anything. */
export function leftTo(table, count, noun) {
  return count > 0 && element("p", "", `${counted(count, `more ${noun}`)} in ${table}.${run.tableFormat}`);
}
