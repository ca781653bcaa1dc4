// Beside the table: the running totals, past deals, the events and the shuffle's commitment.

import { box, el, fill } from "./dom.js";
import { cards, nameOf, signed } from "./layout.js";
import { sheet, totalsNow, verdict } from "./results.js";
import { say, word } from "./words.js";

export function sidebar(table, events, seeds) {
  const className = (seat) => (table.play?.winners?.includes(seat) ? "winner" : "");
  const line = (label, scores) => el("tr", {},
    el("th", {}, label), scores.map((score, seat) => el("td", { className: className(seat) }, signed(score))),
  );
  const deal = (value) => el("button",
    { name: "result", value, ariaLabel: word("result", value + 1), title: word("result", value + 1) }, `${value + 1} ›`,
  );
  fill("scores", el("h2", {}, word("scores")), el("table", {},
    el("tr", {}, el("th"), table.names.map((_, seat) => el("th", { className: className(seat) }, nameOf(table, seat)))),
    table.results.map((scores, number) => line(deal(number), scores)),
    table.play?.gains && line(`${table.play.number + 1} …`, table.play.gains),
    line(word("total"), totalsNow(table)),
  ));
  fill("events", events.toReversed().map((event) => el("li", {},
    say(event.message), event.kind !== "deal" && cards(table, event.cards),
  )));
  fill("fair", el("p", {}, word("fairNote")), table.commitments.map((hash, ahead) => el("p", {},
    word("dealOf", (table.play?.number ?? 0) + ahead + 1, table.deals), el("code", {}, hash),
  )), seeds.flatMap((seed, number) => el("p", { className: "seed" }, word("yourSeed", number + 1), el("code", {}, seed))));
}

export function drawPast(table, past) {
  fill("past", past && [
    box("heading",
      el("h2", {}, word("dealOf", past.number + 1, table.deals)),
      table.seat !== null && el("button", { name: "record", value: past.number }, word("record")),
      el("button", { name: "close" }, word("close")),
    ),
    verdict(table, past),
    sheet(table, past),
  ]);
}

export function download({ number, record }) {
  const href = URL.createObjectURL(new Blob([record, "\n"], { type: "application/json" }));
  el("a", { href, download: `deal-${number + 1}.json` }).click();
  URL.revokeObjectURL(href);
}
