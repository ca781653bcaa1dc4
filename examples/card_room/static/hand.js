// The player's own cards, and which of them are picked.

import { $, el, fill } from "./dom.js";
import { card, row } from "./layout.js";

const picked = new Set();
let table;
let keys = new Map(); // For each face, a key such as "5m-1": two cards may be alike.

// The player's own hand, while a deal is in play.
export function heldIn({ play, seat }) {
  return play?.result ? undefined : play?.layout.seats[seat]?.rows.find(({ kind }) => kind === "hand");
}

// Picks outlast every frame, and a draw too, until a card leaves the hand.
export function hold(next) {
  const before = [...keys.values()];
  const copies = {};
  keys = new Map(heldIn(next)?.groups.flat().map((face) => {
    copies[face.notation] = (copies[face.notation] ?? 0) + 1;
    return [face, `${face.notation}-${copies[face.notation]}`];
  }));
  if (!before.every((key) => [...keys.values()].includes(key))) picked.clear();
  table = next;
}

export const chosen = () => [...keys].filter(([, key]) => picked.has(key)).map(([face]) => face.notation);

export function pickHinted({ kind, cards }) {
  picked.clear();
  if (kind === table.play.verb) for (const notation of cards) picked.add(`${notation}-1`);
}

export function onPick(redraw) {
  function pick({ target }) {
    const key = target.closest("button")?.value;
    if (!key) return;
    if (!picked.delete(key)) {
      if (table.play.verb === "discard") picked.clear();
      picked.add(key);
    }
    redraw();
  }
  // The press counts, since a draw may shift the hand before the release. A key's click has no press.
  $("hand").onpointerdown = (event) => event.button === 0 && pick(event);
  $("hand").onclick = (event) => event.detail === 0 && pick(event);
}

export function drawHand() {
  const held = heldIn(table);
  fill("hand", held && row(table, held, (face) => {
    const value = keys.get(face);
    return el("button", { id: `card-${value}`, value, ariaPressed: picked.has(value) }, card(table, face));
  }));
}
