// Opening a table, and handing out its links.

import { $, box, el, fill, onPress } from "./dom.js";
import { form, rulesName } from "./rules.js";
import { gameName, say, when, word } from "./words.js";

// The room tells a table's tokens only once, so this browser keeps them. The newest table is first.
const opened = () => JSON.parse(localStorage.tables ?? "[]");
const keep = (tables) => (localStorage.tables = JSON.stringify(tables));

const fields = $("opening").elements;
let games, game, preset, changes;

export async function lobby() {
  games = await (await fetch("/games")).json();
  fields.preset.onchange = () => choose(game, fields.preset.value);
  $("opening").onsubmit = open;
  $("opening").addEventListener("invalid", () => ($("house").open = true), true); // Else its complaint can't show.
  onPress("links", ({ name, value }) => {
    if (name === "copy") return navigator.clipboard.writeText(value);
    if (confirm(word("forgetForGood"))) keep(opened().filter(({ id }) => id !== value));
    drawLinks();
  });
  addEventListener("storage", drawLinks);
  choose(games[0]);
  $("lobby").hidden = false;
  return draw;
}

function choose(chosen, name = chosen.presets[0]) {
  [game, preset, changes] = [chosen, name, {}];
  fill("problem");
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
  fill("about", say(game.about[preset].description));
  $("options").replaceChildren(...form(game.about[preset].options, changes));
  drawLinks();
  if (focused) $(focused)?.focus();
}

async function open(event) {
  event.preventDefault();
  const deals = fields.deals.valueAsNumber;
  const label = { game: game.name, title: game.title, preset: game.about[preset].title, isChanged: Object.keys(changes).length > 0, deals };
  const response = await fetch("/tables", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game: game.name, preset, deals, options: changes }),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  fill("problem", !response?.ok && [word("cannotOpen"), " ", reply?.detail]);
  if (!response?.ok) return;
  keep([{ ...reply, ...label, time: Date.now(), number: (opened()[0]?.number ?? 0) + 1 }, ...opened()]);
  drawLinks();
  $("links").firstChild.scrollIntoView({ block: "nearest" });
}

function drawLinks() {
  fill("links", opened().map((table) => el("section", { className: "panel" },
    el("h2", {}, word("tableOf", table.number, rulesName(table, table.preset, table.isChanged))),
    el("p", {}, word("terms", table.deals, when(table.time)), el("br"), word("share")),
    table.tokens.map((token, seat) => link(word("seat", seat + 1), `${table.id}/${token}`)),
    link(word("spectators"), table.id),
    el("button", { className: "quiet", name: "forget", value: table.id }, word("forget")),
  )));
}

function link(label, hash) {
  const href = `${location.origin}/#${hash}`;
  return box("link",
    el("a", { href, target: "_blank" }, label),
    el("code", {}, href),
    el("button", { name: "copy", value: href }, word("copy")),
  );
}
