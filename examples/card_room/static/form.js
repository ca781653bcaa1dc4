// The form of house rules. An option's `schema` and `choices` decide its control, and its name never does.

import { $, box, el } from "./dom.js";
import { differing, isTable, plainly, same } from "./rules.js";
import { say, word } from "./words.js";

// The form writes each edit into `changes`. An option that doesn't apply is shown only while the host has it changed.
// No row goes while the rules are refused, since the host may need it to mend them.
export function drawForm(options, presetOptions, changes, isRefused, onEdit) {
  options.forEach((option, place) => {
    const old = $("options").children[place];
    const isOffered = option.applies || option.name in changes || (isRefused && old?.hidden === false);
    const drawn = JSON.stringify([option, isOffered]);
    if (old?.drawn === drawn || (isOffered && old?.contains(document.activeElement))) return;
    const row = isOffered ? optionRow(option, presetOptions[place].value, changes, onEdit) : el("div", { hidden: true });
    row.drawn = drawn;
    if (old) old.replaceWith(row);
    else $("options").append(row);
  });
}

function optionRow({ name, label, help, value, schema, choices, applies }, usual, changes, onEdit) {
  // The library fills in the entries of a table that we leave out, and other rules may change those.
  let shown = isTable(usual) ? { ...value, ...changes[name] } : name in changes ? changes[name] : usual;
  function set(edited) {
    if (isTable(usual)) changes[name] = { ...changes[name], ...differing(edited, shown) };
    else if (same(edited, usual)) delete changes[name];
    else changes[name] = edited;
    shown = edited;
    onEdit();
  }
  const draw = () => Object.assign(control({ schema, choices, label: say(label) }, shown, set), { id: `option-${name}` });
  const caption = el("label", { htmlFor: `option-${name}` },
    say(label), el("small", {}, say(help)), !applies && el("small", { className: "idle" }, word("idle")),
  );
  const row = box("option", caption, draw());
  // A button adds, removes or moves something, so the control is drawn again.
  row.onclick = ({ target }) => {
    if (target.tagName !== "BUTTON") return;
    row.lastChild.replaceWith(draw());
    const buttons = [...row.querySelectorAll("button:enabled")];
    (buttons.find(({ ariaLabel }) => ariaLabel === target.ariaLabel) ?? buttons[0])?.focus({ preventScroll: true });
  };
  return row;
}

const is = (schema, type) => [schema.type].flat().includes(type);
const button = (text, ariaLabel, enabled, onclick) => el("button", { type: "button", ariaLabel, disabled: !enabled, onclick }, text);
const worded = (key, enabled, onclick) => button(word(key), word(key), enabled, onclick);
const group = (className, ariaLabel, ...children) => el("fieldset", { className, ariaLabel }, children);
const entry = (tag, text, ...controls) => el(tag, { className: "entry" }, el("span", {}, text), controls);
const tickBox = (ariaLabel, checked, set) => el("input", { type: "checkbox", ariaLabel, checked, onchange: ({ target }) => set(target.checked) });

// Each control shows a value, and calls `set` with the whole of the new one.
function control(field, value, set) {
  const { schema } = field;
  if (schema.enum) return select(field, value, set);
  if (is(schema, "boolean")) return tickBox(field.label, value, set);
  if (is(schema, "integer")) return number(field, value, set);
  if (is(schema, "object")) return table(field, value ?? {}, set);
  if (is(schema, "string")) return order(field, [...value], (letters) => set(letters.join("")));
  if (schema.items.enum) return tickBoxes(field, value, set);
  if (is(schema.items, "string")) return order(field, value, set);
  return list(field, value ?? [], set);
}

function select({ schema, choices, label }, value, set) {
  return el("select", { ariaLabel: label, onchange: ({ target }) => set(schema.enum[target.selectedIndex]) },
    schema.enum.map((choice) => el("option", { value: choice, selected: choice === value }, plainly(choice, choices))),
  );
}

function number({ schema, label }, value, set) {
  const required = !is(schema, "null");
  const input = el("input", { type: "number", ariaLabel: label, value, min: schema.minimum, max: schema.maximum, required });
  input.oninput = () => (input.value ? set(input.valueAsNumber) : required || set(null));
  if (required) return input;
  input.placeholder = word("none");
  return group("numbers", null, input, worded("setNone", true, () => set(null)));
}

function tickBoxes({ schema, choices, label }, value, set) {
  const all = schema.items.enum;
  return group("rows", label, all.map((item) => entry("label", say(choices[item]), tickBox(null, value.includes(item), (on) => {
    set((value = all.filter((each) => (each === item ? on : value.includes(each)))));
  }))));
}

// A text has all its letters. A list may leave some choices out.
function order({ schema, choices, label }, items, set) {
  const name = (item) => say(choices[item]);
  const moved = (from, to) => items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
  const unused = Object.keys(choices).filter((item) => !items.includes(item));
  return group("rows order", label,
    items.map((item, at) => entry("div", name(item),
      button("↑", word("up", name(item)), at > 0, () => set(moved(at, at - 1))),
      button("↓", word("down", name(item)), at < items.length - 1, () => set(moved(at, at + 1))),
      is(schema, "array") && button("✕", word("remove", name(item)), true, () => set(items.toSpliced(at, 1))),
    )),
    box("line", unused.map((item) => button(`+ ${name(item)}`, word("addOne", name(item)), true, () => set([...items, item])))),
  );
}

// Numbers under their places, or rows of numbers. A new one is the last plus 1, since steps must rise.
function list({ schema, label }, items, set) {
  const { prefixItems, minItems = 0, maxItems } = schema;
  const after = (of, last) => of.prefixItems?.map((each, at) => after(each, last?.[at])) ?? (last + 1 || of.minimum);
  const cells = items.map((item, at) => control(
    { schema: prefixItems?.[at] ?? schema.items, label: `${label} ${at + 1}` }, item, (edited) => set((items = items.with(at, edited))),
  ));
  if (minItems === maxItems) return group("numbers", label, cells[0], prefixItems && "→", cells.slice(1));
  const placed = cells.map((cell, at) => el("div", {}, is(schema.items, "integer") && el("small", {}, `${at}`), cell));
  return group("list", label, items.length > 0 ? placed : word("none"), box("line",
    worded("add", items.length < maxItems, () => set([...items, after(schema.items, items.at(-1))])),
    worded("removeLast", items.length > minItems, () => set(items.slice(0, -1))),
    is(schema, "null") && worded("setNone", items.length > 0, () => set(null)),
  ));
}

// Where the table may be none, so may each entry. The table is none when they all are.
function table({ schema, choices, label }, entries, set) {
  const inner = schema.additionalProperties;
  const entrySchema = is(schema, "null") ? { ...inner, type: [inner.type, "null"] } : inner;
  return group("rows", label, schema.propertyNames.enum.map((key) => entry("div", say(choices[key]),
    control({ schema: entrySchema, choices, label: say(choices[key]) }, entries[key] ?? null, (edited) => {
      entries = Object.fromEntries(Object.entries({ ...entries, [key]: edited }).filter(([, each]) => each !== null));
      set(Object.keys(entries).length > 0 ? entries : null);
    }),
  )));
}
