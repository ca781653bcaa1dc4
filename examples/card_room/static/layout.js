// Drawing the library's layout: areas, which hold rows, which hold groups of cards.

import { box, el } from "./dom.js";
import { say, word } from "./words.js";

export const nameOf = (table, seat) => table.names[seat] ?? word("bot", seat + 1);

export const signed = (score) => (score > 0 ? `+${score}` : `${score}`.replace("-", "−"));

export function card(table, face) {
  return el("img", {
    className: face.marked ? "card marked" : "card",
    src: `/cards/${table.game}/${face.notation ?? "back"}.svg`,
    alt: face.symbol ?? face.notation,
    draggable: false,
  });
}

export function row(table, { kind, label, groups, seat }, draw = (face) => card(table, face)) {
  const hidden = groups.flat().every((face) => face.notation === null);
  const caption = seat === null ? say(label) : `${nameOf(table, seat)} · ${say(label)}`;
  return box(`row ${kind} ${hidden ? "backs" : ""}`,
    kind !== "hand" && box("label", caption),
    groups.map((faces) => box("group", faces.map(draw))),
  );
}

export function area(table, { seat, notes, rows, has_turn, has_won, gain, lines }) {
  return box(`area ${has_turn ? "turn" : ""} ${has_won ? "won" : ""}`,
    box("heading",
      seat !== null && el("b", {}, nameOf(table, seat), seat === table.seat && ` (${word("you")})`),
      notes.map((note) => el("span", { className: "note" }, say(note))),
      table.ready[seat] && el("span", { className: "note ready" }, word("isReady")),
      gain !== null && el("strong", { className: "gain" }, signed(gain)),
    ),
    rows.map((each) => row(table, each)),
    lines.length > 0 && el("table", { className: "itemised" },
      lines.map((line) => el("tr", {}, line.map((cell) => el("td", {}, say(cell))))),
    ),
  );
}

// Before the first deal there is no layout, only chairs.
export function chair(table, seat) {
  const name = table.names[seat];
  return box("area", box("heading",
    el("b", {}, name ?? word("seat", seat + 1), seat === table.seat && ` (${word("you")})`),
    !name && seat !== table.seat && el("span", { className: "note" }, word("empty")),
    table.ready[seat] && el("span", { className: "note ready" }, word("isReady")),
  ));
}

export function payments(table) {
  return el("ul", { className: "payments" }, table.play.payments.map(({ payer, payee, amount, message }) =>
    el("li", {}, word("pays", nameOf(table, payer), nameOf(table, payee), amount), el("small", {}, say(message))),
  ));
}
