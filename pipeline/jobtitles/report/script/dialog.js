// Ask the reader one question, over the page.

import { button, counted, element } from "./dom.js";
import { search } from "./search.js";

// The matches that a picker lists. Typing more narrows them.
const CHOICES = 7;

/** Show the fields, and call `onAnswer` once they are filled in as they require. */
export function ask(question, fields, verb, onAnswer) {
  const dialog = element("dialog", { ariaLabel: question, onclose: () => dialog.remove() });
  const buttons = [element("button", "primary", verb), button("Cancel", () => dialog.close())];
  const form = element("form", "", element("h2", "", question), ...fields, element("div", "buttons", ...buttons));
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onAnswer();
  };
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
}

export function field(label, control) {
  return element("label", "field", element("span", "", label), control);
}

/** A box for text that must be filled in. `objection` gives the reason why some text will not do, if any. */
export function textBox(value, objection = () => "") {
  const box = element("input", { value, required: true, autocomplete: "off", onfocus: () => box.select() });
  box.oninput = () => box.setCustomValidity(box.value.trim() ? objection(box.value.trim()) : "Type something.");
  return box;
}

/** A search among some nodes, of which one must be picked. Until something is typed, it lists the `likely` ones. */
export function picker(label, nodes, likely, onPick) {
  const box = element("input", { type: "search", autocomplete: "off" });
  const choices = element("div", { className: "choices", role: "radiogroup", ariaLabel: label });
  function choice(node) {
    const radio = element("input", { type: "radio", name: "pick", required: true, onchange: () => onPick(node) });
    const about = node.rows ? counted(node.rows, "row") : "";
    return element("label", "", radio, element("bdi", "", node.label), element("small", "", about));
  }
  box.oninput = () => {
    const found = box.value.trim() ? search(nodes, box.value) : [...new Set([...likely, ...nodes])];
    choices.replaceChildren(...found.slice(0, CHOICES).map(choice));
    box.setCustomValidity(found.length ? "" : "Nothing on this page matches.");
  };
  box.oninput();
  return element("div", "", field(label, box), choices);
}
