// House rules: a form made from each option's JSON Schema, and the list of what a table has changed.

import { box, el } from "./dom.js";
import { gameName, say, word } from "./words.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isTable = (value) => value?.constructor === Object;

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
  el("p", {}, el("b", {}, say(title)), " · ", say(description)),
  changes.map(({ label, help, value, usual }) => el("p", { title: say(help) },
    el("b", {}, say(label)), " · ", plainly(differing(value, usual)),
  )),
];

// The form writes into `changes` whatever differs from the preset. The library judges it.
export function form(options, changes) {
  return options.map(({ name, label, help, value: usual, schema }) => {
    const shown = isTable(usual) ? { ...usual, ...changes[name] } : name in changes ? changes[name] : usual;
    const control = field(schema, shown, (value) => {
      if (same(value, usual)) delete changes[name];
      else changes[name] = differing(value, usual);
    });
    Object.assign(control, { id: `option-${name}`, ariaLabel: say(label) });
    return box("option", el("label", { htmlFor: control.id }, say(label), el("small", {}, say(help))), control);
  });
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
    return group(Object.keys(value), (key) => field(schema.additionalProperties, value[key], (entry) => set((value = { ...value, [key]: entry }))));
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
