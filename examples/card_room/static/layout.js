// Drawing the library's layout: areas, which hold rows, which hold groups of cards.

import { box, el } from "./dom.js";
import { lang, listed, say, word } from "./words.js";

export const nameOf = (table, seat) => table.names[seat] ?? word(table.play ? "bot" : "seat", seat + 1);

export const namesOf = (table, seats) => listed(seats.map((seat) => nameOf(table, seat)));

export const isAway = (table, seat) => Boolean(table.names[seat]) && table.bots.includes(seat);

export const signed = (score) => (score > 0 ? `+${score}` : `${score}`.replace("-", "−"));

export function card(table, face) {
  return el("img", {
    className: face.marked ? "card marked" : "card",
    src: `/cards/${table.game}/${face.notation ?? "back"}.svg?lang=${lang}${face.is_wild ? "&wild=true" : ""}`,
    alt: face.symbol ?? face.notation,
    draggable: false,
  });
}

export const cards = (table, notations) => box("group", notations.map((notation) => card(table, { notation })));

export function row(table, { kind, label, groups, seat }, draw = (face) => card(table, face)) {
  const hidden = groups.flat().every((face) => face.notation === null);
  const caption = seat === null ? say(label) : `${nameOf(table, seat)} · ${say(label)}`;
  return box(`row ${kind} ${hidden ? "backs" : ""}`,
    kind !== "hand" && box("label", caption),
    groups.map((faces) => box("group", faces.map(draw))),
  );
}

export function area(table, { seat, notes, rows, has_turn, has_won, gain }, score) {
  return box(`area ${has_turn ? "turn" : ""} ${has_won ? "won" : ""}`,
    box("heading",
      seat !== null && player(table, seat),
      notes.map((note) => el("span", { className: "note" }, say(note))),
      gain !== null && el("strong", { className: "gain" }, signed(gain)),
    ),
    rows.map((each) => row(table, each)),
    score && el("table", { className: "itemised" },
      say(score).map((line) => el("tr", {}, line.map((cell) => el("td", {}, cell)))),
    ),
  );
}

// Before the first deal there is no layout, only chairs.
export function chair(table, seat) {
  return box("area", box("heading",
    player(table, seat),
    !table.names[seat] && seat !== table.seat && el("span", { className: "note" }, word("empty")),
  ));
}

function player(table, seat) {
  return [
    el("b", {}, nameOf(table, seat), seat === table.seat && ` (${word("you")})`),
    isAway(table, seat) && el("span", { className: "note away" }, word("away")),
    table.ready[seat] && el("span", { className: "note ready" }, word("isReady")),
  ];
}
