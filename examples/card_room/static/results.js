// The end of a deal, or of the match: who won, each hand's score, and who pays whom.

import { box, el } from "./dom.js";
import { area, nameOf, namesOf, signed } from "./layout.js";
import { say, word } from "./words.js";

// Short enough to stay in view on any screen. Once the match has `winners`, they come first.
export function verdict(table, { layout, winners }) {
  const won = layout.seats.filter(({ has_won }) => has_won).map(({ seat, gain }) => word("dealWon", nameOf(table, seat), signed(gain)));
  const deal = won.length > 0 ? won : [word("dealDrawn")];
  if (!winners) {
    return box("verdict", deal.map((line) => el("h1", {}, line)), standings(table, layout.seats.map(({ gain }) => gain)));
  }
  return box("verdict match",
    el("h1", {}, winners.length > 0 ? word("matchWon", namesOf(table, winners)) : word("matchDrawn")),
    standings(table, table.totals),
    el("p", {}, word("lastDeal", deal.join("; "))),
  );
}

function standings(table, scores) {
  const seats = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  return el("ol", { className: "standings" }, seats.map((seat) => el("li", {},
    el("span", {}, nameOf(table, seat)), el("b", {}, signed(scores[seat])),
  )));
}

export function sheet(table, { layout, result, winners }) {
  const seats = layout.seats.toSorted((a, b) => b.has_won - a.has_won);
  const shown = (each) => area(table, { ...each, has_turn: false, has_won: each.has_won && !winners }, result.hands[each.seat]);
  const payments = result.payments.map(({ payer, payee, amount, message }) => el("tr", {},
    el("td", {}, `${nameOf(table, payer)} → ${nameOf(table, payee)}`),
    el("th", {}, `${amount}`),
    el("td", {}, say(message)),
  ));
  return box("sheet",
    seats.filter(({ has_won }) => has_won).map(shown),
    box("account", area(table, layout.centre), el("table", { className: "payments" }, payments)),
    seats.filter(({ has_won }) => !has_won).map(shown),
  );
}
