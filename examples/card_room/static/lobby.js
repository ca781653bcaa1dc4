// Opening a table, and handing out its links.

import { $, box, el, fill } from "./dom.js";
import { say, word } from "./words.js";

export async function lobby() {
  const games = await (await fetch("/games")).json();
  const fields = $("opening").elements;
  let chosen;

  function choose(game) {
    chosen = game;
    fields.preset.replaceChildren(...game.presets.map((preset) => new Option(preset)));
  }

  function draw() {
    fill("games", games.map((game) => el("label", {},
      el("input", { type: "radio", name: "game", checked: game === chosen, onchange: () => choose(game) }),
      el("img", { src: `/cards/${game.name}/back.svg`, alt: "" }),
      say(game.title),
    )));
    const opened = history.state; // Kept there, the links outlast a reload.
    fill("links", opened && [
      el("h2", {}, word("share")),
      el("p", {}, word("shareNote")),
      opened.tokens.map((token, seat) => link(word("seat", seat + 1), `${opened.id}/${token}`)),
      link(word("spectators"), opened.id),
    ]);
  }

  $("opening").onsubmit = async (event) => {
    event.preventDefault();
    const response = await fetch("/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game: chosen.name, preset: fields.preset.value, deals: fields.deals.valueAsNumber }),
    }).catch(() => null);
    fill("trouble", !response?.ok && word("cannotOpen"));
    if (response?.ok) history.replaceState(await response.json(), "");
    draw();
    $("links").scrollIntoView({ block: "nearest" });
  };

  choose(games[0]);
  draw();
  $("lobby").hidden = false;
  return draw;
}

function link(label, hash) {
  const href = `${location.origin}/#${hash}`;
  return box("link",
    el("a", { href, target: "_blank" }, label),
    el("code", {}, href),
    el("button", { onclick: () => navigator.clipboard.writeText(href) }, word("copy")),
  );
}
