// The links of each table that this browser has opened. The room tells a table's tokens only once.

import { $, box, el, fill, onPress } from "./dom.js";
import { rulesName } from "./rules.js";
import { when, word } from "./words.js";

const COPIED_MS = 2000;

const opened = () => JSON.parse(localStorage.tables ?? "[]"); // The newest is first.

function keep(tables) {
  localStorage.tables = JSON.stringify(tables);
  drawLinks();
}

export function keepLinks({ id, tokens, rules }, label) {
  const number = (opened()[0]?.number ?? 0) + 1;
  keep([{ id, tokens, ...label, preset: rules.title, isChanged: rules.changes.length > 0, time: Date.now(), number }, ...opened()]);
  $("links").firstChild.scrollIntoView({ block: "nearest" });
}

export function drawLinks() {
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
    el("button", { name: "copy", value: href, ariaLive: "polite" }, word("copy")),
  );
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.value);
    button.textContent = word("copied");
  } catch {
    // A browser may keep its clipboard from the page, and does so on plain http://.
    getSelection().selectAllChildren(button.previousSibling);
    button.textContent = word("selected");
  }
  setTimeout(() => (button.textContent = word("copy")), COPIED_MS);
}

addEventListener("storage", drawLinks);
onPress("links", (button) => {
  if (button.name === "copy") copy(button);
  else if (confirm(word("forgetForGood"))) keep(opened().filter(({ id }) => id !== button.value));
});
