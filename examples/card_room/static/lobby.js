// Opening a table, and handing out its links.

import { $, box, el, fill, onPress } from "./dom.js";
import { say, when, word } from "./words.js";

// The room tells a table's tokens only once, so this browser keeps them. The newest table is first.
const opened = () => JSON.parse(localStorage.tables ?? "[]");
const keep = (tables) => (localStorage.tables = JSON.stringify(tables));

export async function lobby() {
  const games = await (await fetch("/games")).json();
  const fields = $("opening").elements;
  let chosen;

  function choose(game) {
    chosen = game;
    fields.preset.replaceChildren(...game.presets.map((preset) => new Option(preset)));
  }

  function draw() {
    $("games").replaceChildren(...games.map((game) => el("label", {},
      el("input", { type: "radio", name: "game", checked: game === chosen, onchange: () => choose(game) }),
      el("img", { src: `/cards/${game.name}/back.svg`, alt: "" }),
      say(game.title),
    )));
    fill("links", opened().map(links));
  }

  $("opening").onsubmit = async (event) => {
    event.preventDefault();
    const response = await fetch("/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game: chosen.name, preset: fields.preset.value, deals: fields.deals.valueAsNumber }),
    }).catch(() => null);
    fill("problem", !response?.ok && word("cannotOpen"));
    if (!response?.ok) return;
    const table = { ...(await response.json()), title: chosen.title, rules: fields.preset.value, deals: fields.deals.valueAsNumber, time: Date.now() };
    keep([{ ...table, number: (opened()[0]?.number ?? 0) + 1 }, ...opened()]);
    draw();
    $("links").firstChild.scrollIntoView({ block: "nearest" });
  };
  onPress("links", ({ name, value }) => {
    if (name === "copy") return navigator.clipboard.writeText(value);
    keep(opened().filter(({ id }) => id !== value));
    draw();
  });

  choose(games[0]);
  draw();
  $("lobby").hidden = false;
  return draw;
}

function links({ id, tokens, number, title, rules, deals, time }) {
  return el("section", { className: "panel" },
    el("h2", {}, word("tableOf", number, say(title))),
    el("p", {}, word("terms", rules, deals, when(time)), el("br"), word("share")),
    tokens.map((token, seat) => link(word("seat", seat + 1), `${id}/${token}`)),
    link(word("spectators"), id),
    el("button", { className: "quiet", name: "forget", value: id }, word("forget")),
  );
}

function link(label, hash) {
  const href = `${location.origin}/#${hash}`;
  return box("link",
    el("a", { href, target: "_blank" }, label),
    el("code", {}, href),
    el("button", { name: "copy", value: href }, word("copy")),
  );
}
