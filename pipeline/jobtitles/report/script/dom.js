// Small pieces to draw with. Text from a title only ever becomes a text node.

// Entries drawn at once. More saves clicks, and slows each key typed into the search.
const PAGE = 15;

export const byId = (id) => document.getElementById(id);
export const number = (count) => count.toLocaleString("en-US");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const quoted = (text) => `“${text}”`;

/** A new element. `properties` may be just its class. Children that are false or empty are left out. */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, typeof properties === "string" ? { className: properties } : properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(label, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, label);
}

/** A list that draws its first entries, with a button for more. */
export function paged(entries, draw, size = PAGE) {
  const list = element("div", "list");
  const more = button("", () => focusIn(extend()), "link more");
  function extend() {
    const added = entries.slice(list.children.length, 2 * list.children.length + size).map((entry) => draw(entry));
    list.append(...added);
    more.textContent = `Show more (${number(entries.length - list.children.length)} left)`;
    more.hidden = list.children.length === entries.length;
    return added[0];
  }
  extend();
  return element("div", "", list, more);
}

export function focusIn(node) {
  const control = node.querySelector("summary, input, button") ?? Object.assign(node, { tabIndex: -1 });
  control.focus();
}

/** A line that opens. What is `inside` is drawn only then. */
export function fold({ className, label, about, rows, open = false }, inside) {
  const summary = element(
    "summary",
    "",
    element("bdi", "", label),
    element("small", "", about),
    element("span", "rows", counted(rows, "row")),
  );
  const details = element("details", { className, open }, summary);
  const fill = () => details.children.length === 1 && details.append(...inside().filter(Boolean));
  details.ontoggle = fill;
  if (open) fill();
  return details;
}

/** A title or label and its rows, with some lines about it. */
export function line(text, rows, notes, ...controls) {
  const about = element("ul", "", ...notes.map((note) => element("li", "", ...note)));
  return element("div", "line", element("bdi", "", text), about, ...controls, element("span", "rows", rows));
}
