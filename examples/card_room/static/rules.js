// A table's rules in words. Every label comes with its option.

import { el } from "./dom.js";
import { gameName, say, word } from "./words.js";

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const isTable = (value) => value?.constructor === Object;

// Of a table of values, such as each pattern's fan, only the entries that differ.
export const differing = (value, usual) =>
  isTable(value) ? Object.fromEntries(Object.entries(value).filter(([key, entry]) => !same(entry, usual?.[key]))) : value;

export function plainly(value, choices) {
  const each = (item) => plainly(item, choices);
  if (value === null || value.length === 0) return word("none");
  if (typeof value === "boolean") return word(value ? "yes" : "no");
  if (typeof value === "number") return `${value}`;
  if (isTable(value)) return Object.entries(value).map(([key, entry]) => `${each(key)} ${each(entry)}`).join("; ");
  if (typeof value === "string" && value in choices) return say(choices[value]);
  // What is left is a list, or a text whose letters are each a choice.
  const items = [...value].map((item) => (Array.isArray(item) ? item.join(" → ") : each(item)));
  return items.join(typeof value[0] === "number" ? ", " : "; ");
}

// The library's English errors are written for programmers too, and name options and values as code does.
export function withLabels(error, options) {
  const named = options.filter(({ name }) => error.match(/\w+/g)?.includes(name));
  const labels = new Map(named.flatMap(({ name, label, choices }) => [...Object.entries(choices), ...(name.includes("_") ? [[name, label]] : [])]));
  const text = error.replace(/(?:="|\[)(\w+)["\]]/g, " ($1)");
  return text.replace(/[a-z]\w+/g, (code) => (labels.has(code) ? say(labels.get(code)) : code));
}

export function rulesName({ game, title }, preset, isChanged) {
  const name = [...new Set([gameName(game, title), say(preset)])].join(" · ");
  return isChanged ? word("withHouseRules", name) : name;
}

export const rulesOf = ({ title, description, changes }) => [
  el("p", {}, description ? [el("b", {}, say(title)), " · ", say(description)] : el("b", {}, word("withHouseRules", say(title)))),
  changes.map(({ label, help, value, usual, choices }) => el("p", { title: say(help) },
    el("b", {}, say(label)), " · ", plainly(differing(value, usual), choices),
  )),
];
