// Who won, each hand's score, and who pays whom: at the end of a deal or a match, and during play.

import { box, el } from "./dom.js";
import { area, nameOf, namesOf, signed } from "./layout.js";
import { say, word } from "./words.js";

const NEWS = 16; // A payment is told until this many events have followed it, which is about two turns each.

// The match's totals, with what has been paid so far in this deal.
export const totalsNow = ({ totals, play }) => totals.map((total, seat) => total + (play?.gains?.[seat] ?? 0));

export function latestPayments(table, events) {
  const dealt = events.findLastIndex(({ kind }) => kind === "deal");
  const news = events.slice(dealt).filter(({ payment, cameAt }) => payment && events.at(-1).number - cameAt < NEWS);
  if (!table.play?.gains || news.length === 0) return null;
  const sums = new Map();
  for (const { payment: { payee, amount, message } } of news) {
    const key = `${payee} ${message.en}`;
    sums.set(key, [nameOf(table, payee), (sums.get(key)?.[1] ?? 0) + amount, say(message)]);
  }
  return [[...sums.values()].map((facts) => el("p", {}, word("gets", ...facts))), standings(table, totalsNow(table))];
}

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
