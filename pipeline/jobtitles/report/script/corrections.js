// What can be corrected in the tree. Each correction asks its question, and becomes a decision.

import { decide, decisionOn } from "./decisions.js";
import { ask, field, picker, textBox } from "./dialog.js";
import { element, quoted } from "./dom.js";
import { clusters, jobs, occupations, run } from "./run.js";

/** The name under which the decisions on a node are shown beside it. */
export const placeOf = (node) => `${node.kind}:${node.label}`;

const allBut = (node, nodes) => nodes.filter((other) => other !== node);
const sameText = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();
// Rules name a job by a title that it really has, since a label may be written otherwise than any.
const titleOf = (job) => job.children[0].label;

function record(verb, node, text, row, ...others) {
  decide({ key: `${verb}:${placeOf(node)}`, text, rows: [row], places: [node, ...others].map(placeOf) });
}

/** Why a label cannot be given to the `own` jobs. */
function labelInUse(label, ...own) {
  const holder = jobs.find((job) => !own.includes(job) && sameText(job.label, label));
  return holder ? "Another job has this label. To make them one job, use Join." : "";
}

function joinJob(job) {
  let other;
  const larger = () => (other.rows > job.rows ? other : job);
  const label = textBox(job.label, (text) => labelInUse(text, job, other));
  const related = allBut(job, [...job.parent.children, ...job.parent.parent.children.flatMap((role) => role.children)]);
  const pick = picker("Same job as", allBut(job, jobs), related, (picked) => {
    other = picked;
    label.value = decisionOn(`label:${placeOf(larger())}`)?.rows[0].value ?? larger().label;
    label.setCustomValidity("");
  });
  ask(`Join ${quoted(job.label)} with another job`, [pick, field("Label of the joined job", label)], "Join", () => {
    const [a, b] = [job, other].sort((one, two) => (one.label < two.label ? -1 : 1));
    const row = {
      decision: "join",
      ...{ title_a: titleOf(a), label_a: a.label, rows_a: a.rows },
      ...{ title_b: titleOf(b), label_b: b.label, rows_b: b.rows },
      // Left empty, the label is the largest of all the jobs that end up joined. Equals have no larger one.
      value: label.value === larger().label && a.rows !== b.rows ? "" : label.value,
    };
    record(`join:${b.label}`, a, `Join ${quoted(a.label)} and ${quoted(b.label)} as ${quoted(label.value)}`, row, b);
  });
}

function renameJob(job) {
  const label = textBox(job.label, (text) => labelInUse(text, job));
  ask(`Rename ${quoted(job.label)}`, [field("New label", label)], "Rename", () => {
    const row = { decision: "rename job", subject: titleOf(job), value: label.value };
    record("label", job, `Rename the job ${quoted(job.label)} to ${quoted(label.value)}`, row);
  });
}

/** The title that a spelling is to be told from. Rules cannot tell two apart by their case or spacing alone. */
function otherSpelling(title) {
  const letters = ({ label }) => label.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean).join(" ");
  const [main, ...others] = title.parent.children;
  return (title === main ? others : [main]).find((other) => letters(other) !== letters(title));
}

function takeOut(title) {
  const row = { decision: "take out", title_a: title.label, title_b: otherSpelling(title).label };
  record("out", title, `Take ${quoted(title.label)} out of ${quoted(title.parent.label)}`, row);
}

function moveRole(role) {
  let target;
  const fresh = { kind: "cluster", label: `A new cluster, ${quoted(role.label)}`, isNew: true, children: [] };
  const isNamesake = clusters.some((cluster) => sameText(cluster.label, role.label));
  const pick = picker("Cluster", allBut(role.parent, clusters), isNamesake ? [] : [fresh], (picked) => (target = picked));
  ask(`Move ${quoted(role.label)} to another cluster`, [pick], "Move", () => {
    const value = target.isNew ? role.label : target.label;
    const row = { decision: "move role", subject: role.label, value };
    record("move", role, `Move the role ${quoted(role.label)} to the cluster ${quoted(value)}`, row, target);
  });
}

function correctCode(node) {
  const codes = [...occupations].map(([soc, name]) => ({ soc, label: `${soc} ${name}` }));
  let soc = node.soc;
  const option = (name) => element("option", { selected: name === node.function }, name);
  const kind = element("select", "", ...["", ...run.functions].map(option));
  const present = codes.filter((code) => code.soc === soc);
  const pick = picker("Occupation (SOC 2018)", codes, present, (picked) => (soc = picked.soc));
  if (present.length) pick.querySelector("[type=radio]").checked = true;
  ask(`Correct the code of ${quoted(node.label)}`, [pick, field("Function", kind)], "Correct", () => {
    const row = { decision: "code", subject: node.label, value: soc, function: kind.value };
    const code = [`${soc} ${occupations.get(soc)}`, kind.value].filter(Boolean).join(", in ");
    record("code", node, `Code the role ${quoted(node.label)} as ${code}`, row);
  });
}

function renameCluster(cluster) {
  // A rule that is labelled like another cluster, or like one of its roles, adds to that cluster.
  function objection(text) {
    const holds = (other) => [other, ...other.children].some((node) => sameText(node.label, text));
    const holder = allBut(cluster, clusters).find(holds);
    return holder ? `This is a name in the cluster ${quoted(holder.label)}. To make them one, use Merge.` : "";
  }
  const label = textBox(cluster.label, objection);
  ask(`Rename the cluster ${quoted(cluster.label)}`, [field("New label", label)], "Rename", () => {
    const row = { decision: "rename cluster", subject: cluster.label, value: label.value };
    record("cluster", cluster, `Rename the cluster ${quoted(cluster.label)} to ${quoted(label.value)}`, row);
  });
}

function mergeCluster(cluster) {
  let target;
  const pick = picker("Cluster", allBut(cluster, clusters), [], (picked) => (target = picked));
  ask(`Merge ${quoted(cluster.label)} into another cluster`, [pick], "Merge", () => {
    const row = { decision: "merge cluster", subject: cluster.label, value: target.label };
    record("cluster", cluster, `Merge the cluster ${quoted(cluster.label)} into ${quoted(target.label)}`, row, target);
  });
}

/** The corrections that a node offers, by the text of their buttons. */
export function correctionsOf(node) {
  const offered = {
    cluster: { "Rename cluster": renameCluster, "Merge cluster": mergeCluster },
    role: { "Move role": moveRole, "Correct code": correctCode },
    job: { "Join job": joinJob, "Rename job": renameJob },
    title: node.kind === "title" && otherSpelling(node) ? { "Take out": takeOut } : {},
  };
  return Object.entries(offered[node.kind]);
}
