// Beside the table: the running totals, the records, the events and the shuffle's commitment.

import { el, fill } from "./dom.js";
import { cards, nameOf, signed } from "./layout.js";
import { say, word } from "./words.js";

export function sidebar(table, events, seeds, send) {
  const line = (label, scores) => el("tr", {}, el("th", {}, label), scores.map((score) => el("td", {}, signed(score))));
  const deal = (number) => table.seat === null ? `${number + 1}` : el("button",
    { ariaLabel: word("record", number + 1), title: word("record", number + 1), onclick: () => send({ type: "record", number }) },
    `${number + 1} ↓`,
  );
  fill("scores", el("h2", {}, word("scores")), el("table", {},
    el("tr", {}, el("th"), table.names.map((_, seat) => el("th", {}, nameOf(table, seat)))),
    table.results.map((scores, number) => line(deal(number), scores)),
    line(word("total"), table.totals),
  ));
  fill("events", events.toReversed().map((event) => el("li", {},
    say(event.message), event.kind !== "deal" && cards(table, event.cards),
  )));
  fill("fair", el("p", {}, word("fairNote")), table.commitments.map((hash, ahead) => el("p", {},
    word("dealOf", (table.play?.number ?? 0) + ahead + 1, table.deals), el("code", {}, hash),
  )), seeds.flatMap((seed, number) => el("p", { className: "seed" }, word("yourSeed", number + 1), el("code", {}, seed))));
}

export function download({ number, record }) {
  const href = URL.createObjectURL(new Blob([record, "\n"], { type: "application/json" }));
  el("a", { href, download: `deal-${number + 1}.json` }).click();
  URL.revokeObjectURL(href);
}
