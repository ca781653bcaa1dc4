// House rules: a form made from each option's JSON Schema, and the list of what a table has changed.

import { $, box, el } from "./dom.js";
import { gameName, say, word } from "./words.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const isTable = (value) => value?.constructor === Object;

// Of a table of values, such as each pattern's fan, only the entries that differ.
const differing = (value, usual) =>
  isTable(value) ? Object.fromEntries(Object.entries(value).filter(([key, entry]) => !same(entry, usual[key]))) : value;

function plainly(value) {
  if (value === null || value.length === 0) return word("none");
  if (typeof value === "boolean") return word(value ? "yes" : "no");
  if (isTable(value)) return Object.entries(value).map(([key, entry]) => `${plainly(key)} ${plainly(entry)}`).join(", ");
  if (Array.isArray(value)) return value.map((item) => (Array.isArray(item) ? `(${plainly(item)})` : plainly(item))).join(", ");
  return `${value}`.replaceAll("_", " ");
}

export function rulesName({ game, title }, preset, isChanged) {
  const name = [...new Set([gameName(game, title), say(preset)])].join(" · ");
  return isChanged ? word("withHouseRules", name) : name;
}

export const rulesOf = ({ title, description, changes }) => [
  el("p", {}, description ? [el("b", {}, say(title)), " · ", say(description)] : el("b", {}, word("withHouseRules", say(title)))),
  changes.map(({ label, help, value, usual }) => el("p", { title: say(help) },
    el("b", {}, say(label)), " · ", plainly(differing(value, usual)),
  )),
];

// The form writes each edit into `changes`. A row is drawn again when its option changes, unless the host is in it.
export function drawForm(options, changes, onEdit) {
  options.forEach((option, place) => {
    const [old, drawn] = [$("options").children[place], JSON.stringify(option)];
    if (old?.drawn === drawn || old?.contains(document.activeElement)) return;
    const row = Object.assign(optionRow(option, changes, onEdit), { drawn });
    if (old) old.replaceWith(row);
    else $("options").append(row);
  });
}

function optionRow({ name, label, help, value, schema }, changes, onEdit) {
  const shown = isTable(value) ? { ...value, ...changes[name] } : name in changes ? changes[name] : value;
  const control = field(schema, shown, (edit) => {
    changes[name] = isTable(value) ? { ...changes[name], ...edit } : edit;
    onEdit();
  });
  Object.assign(control, { id: `option-${name}`, ariaLabel: say(label) });
  return box("option", el("label", { htmlFor: control.id }, say(label), el("small", {}, say(help))), control);
}

function field(schema, value, set) {
  const types = [schema.type].flat();
  const input = (properties, read) => el("input", { ...properties, oninput: ({ target }) => set(read(target)) });
  const group = (keys, control) => el("fieldset", {}, keys.map((key) => el("label", {}, plainly(key), control(key))));
  if (schema.enum) {
    const choices = schema.enum.map((choice) => el("option", { selected: choice === value }, plainly(choice)));
    return el("select", { onchange: ({ target }) => set(schema.enum[target.selectedIndex]) }, choices);
  }
  if (types.includes("boolean")) return input({ type: "checkbox", checked: value }, ({ checked }) => checked);
  if (types.includes("integer")) {
    const required = !types.includes("null");
    const bounds = { min: schema.minimum ?? "", max: schema.maximum ?? "", required, placeholder: required ? "" : word("none") };
    return input({ type: "number", value, ...bounds }, ({ value }) => (value === "" ? null : Number(value)));
  }
  if (types.includes("string")) return input({ value }, ({ value }) => value || null);
  if (isTable(value)) {
    return group(Object.keys(value), (key) => field(schema.additionalProperties, value[key], (entry) => set({ [key]: entry })));
  }
  if (schema.items?.enum && schema.uniqueItems) {
    const all = schema.items.enum;
    return group(all, (item) => field({ type: "boolean" }, value.includes(item), (on) => {
      set((value = all.filter((each) => (each === item ? on : value.includes(each)))));
    }));
  }
  return input({ className: "json", value: JSON.stringify(value) }, (target) => {
    try {
      target.setCustomValidity("");
      return JSON.parse(target.value);
    } catch {
      target.setCustomValidity(word("notJson"));
      return target.value;
    }
  });
}
