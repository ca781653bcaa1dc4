// The player's own cards and buttons. The page judges nothing: it sends what was picked, and shows the answer.

import { el } from "./dom.js";
import { card, cards, row } from "./layout.js";
import { word } from "./words.js";

// These take cards picked from the hand: one, or any number. Any other action gets its own button.
const PICKS = { discard: "one", play: "many" };

// `picked` holds places in the hand, since two cards may be alike.
export function hand(table, held, picked, redraw) {
  const faces = held.groups.flat();
  const onlyOne = table.play.actions.some(({ kind }) => PICKS[kind] === "one");
  return row(table, held, (face) => {
    const place = faces.indexOf(face);
    const onclick = () => {
      if (!picked.delete(place)) {
        if (onlyOne) picked.clear();
        picked.add(place);
      }
      redraw();
    };
    return el("button", { id: `card-${place}`, ariaPressed: picked.has(place), onclick }, card(table, face));
  });
}

export function moves(table, held, picked, move) {
  const { actions } = table.play;
  const chosen = held.groups.flat().filter((_, place) => picked.has(place)).map((face) => face.notation);
  const verbs = new Set(actions.map(({ kind }) => kind).filter((kind) => kind in PICKS));
  return [
    [...verbs].map((kind) => el("button",
      { className: "primary", name: kind, disabled: !chosen.length, onclick: () => move(`${kind} ${chosen.join(" ")}`) },
      word(kind),
    )),
    actions.filter(({ kind }) => !(kind in PICKS)).map(({ kind, text, cards: named, groups = [named] }) => el("button",
      { className: kind === "pass" ? "" : "primary", name: kind, value: text, onclick: () => move(text) },
      word(kind),
      named.length > 0 && groups.map((group) => cards(table, group)),
    )),
  ];
}

// Pick the cards that a hint names.
export function pickHinted(held, picked, action) {
  const notations = held.groups.flat().map((face) => face.notation);
  picked.clear();
  if (action.kind in PICKS) for (const each of action.cards) picked.add(notations.lastIndexOf(each));
}
