// Opening a table. The room says what the chosen rules come to, so this page knows none of them.

import { $, el, fill } from "./dom.js";
import { drawForm } from "./form.js";
import { drawLinks, keepLinks } from "./links.js";
import { isTable, rulesOf, withLabels } from "./rules.js";
import { gameName, say, word } from "./words.js";

const fields = $("opening").elements;
let games, game, preset;
let changes; // What the host has edited.
let about; // The room's last account of rules that it accepted.
let refusal;
let reviews = 0;

export async function lobby() {
  games = await (await fetch("/games")).json();
  fields.preset.onchange = () => choose(game, fields.preset.value);
  $("opening").onsubmit = open;
  $("opening").addEventListener("invalid", () => ($("house").open = true), true); // Else its complaint can't show.
  choose(games[0]);
  $("lobby").hidden = false;
  return draw;
}

function choose(chosen, name = chosen.presets[0]) {
  [game, preset, changes, about, refusal] = [chosen, name, {}, chosen.about[name], null];
  reviews++;
  draw();
}

function draw() {
  const focused = document.activeElement.id;
  $("games").replaceChildren(...games.map((each) => el("label", {},
    el("input", { id: `game-${each.name}`, type: "radio", name: "game", checked: each === game, onchange: () => choose(each) }),
    el("img", { src: `/cards/${each.name}/back.svg`, alt: "" }),
    el("b", {}, gameName(each.name, each.title)),
    el("small", {}, each.presets.map((name) => say(each.about[name].title)).join(" · ")),
  )));
  fields.preset.replaceChildren(...game.presets.map((name) => new Option(say(game.about[name].title), name, false, name === preset)));
  $("options").replaceChildren();
  drawRules();
  drawLinks();
  if (focused) $(focused)?.focus();
}

function drawRules() {
  const why = refusal ? refusal.message : about.problem;
  fill("about", !refusal && rulesOf(about));
  fill("problem", (refusal || why) && [word("cannotOpen"), " ", why ? withLabels(say(why), about.options) : word("tryAgain")]);
  drawForm(about.options, game.about[preset].options, changes, Boolean(refusal), review);
}

// A refusal has no `ok`, and says why in its `message`.
async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify({ game: game.name, preset, ...body }) }).catch(() => null);
  return { ...(await response?.json().catch(() => null)), ok: response?.ok };
}

async function review() {
  const number = ++reviews;
  const edits = Object.entries(changes);
  if (edits.some(([, value]) => isTable(value))) {
    // The other rules decide which rows a table has. An edit goes when its row does.
    const { options = [] } = await post("/rules", { options: Object.fromEntries(edits.filter(([, value]) => !isTable(value))) });
    if (number !== reviews) return;
    for (const { name, value } of options.filter(({ name, value }) => name in changes && isTable(value))) {
      changes[name] = Object.fromEntries(Object.entries(changes[name]).filter(([key]) => key in value));
    }
  }
  const reply = await post("/rules", { options: changes });
  if (number !== reviews) return;
  [about, refusal] = reply.ok ? [reply, null] : [about, reply];
  drawRules();
}

async function open(event) {
  event.preventDefault();
  const label = { game: game.name, title: game.title, deals: fields.deals.valueAsNumber };
  const reply = await post("/tables", { deals: label.deals, options: changes });
  refusal = reply.ok ? null : reply;
  drawRules();
  if (reply.ok) keepLinks(reply, label);
}
