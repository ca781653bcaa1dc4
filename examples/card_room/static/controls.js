// The buttons, and the line that says what is awaited. The page judges nothing: it sends what was picked.

import { $, el, fill } from "./dom.js";
import { chosen, heldIn } from "./hand.js";
import { cards, isAway, nameOf, namesOf } from "./layout.js";
import { say, word } from "./words.js";

// These answer no question, so they needn't wait for a new one to settle.
const HARMLESS = ["back", "hint"];

// Hint, Pass and the verb keep their places, so that one never lies where another was a moment ago.
export function drawButtons(table, live, settled, hinted) {
  const { play, seat } = table;
  const button = (name, on, properties, ...more) => el("button",
    { name, className: "primary", disabled: !(live && on && (settled || HARMLESS.includes(name))), ...properties },
    play?.labels[name] ? say(play.labels[name]) : word(name), more,
  );
  const answer = ({ kind, text, cards: named, groups = [named] }, on = true) => button(kind, on,
    { value: text, className: `${kind === "pass" ? "" : "primary"} ${text === hinted ? "hinted" : ""}` },
    named.length > 0 && groups.map((group) => cards(table, group)),
  );
  const seated = Boolean(table.names[seat]);
  const playing = seated && !isAway(table, seat) && heldIn(table);
  const actions = playing ? play.actions : [];
  const has = (wanted) => actions.some(({ kind }) => kind === wanted);
  const claims = actions.filter(({ kind }) => kind !== "pass" && kind !== play.verb);
  // A play can always be tried, so that the rules can say what is wrong with it.
  const mayTry = playing && (has(play.verb) || (play.verb === "play" && has("pass")));

  $("sitting").hidden = seated || seat === null;
  fill("claims", claims.toSorted((a, b) => (b.kind === "win") - (a.kind === "win")).map((each) => answer(each)));
  fill("buttons",
    playing && [
      button("hint", actions.length > 0, { className: "quiet" }),
      answer({ kind: "pass", text: "pass", cards: [] }, has("pass")),
      button(play.verb, mayTry && chosen().length > 0, { value: [play.verb, ...chosen()].join(" ") }),
    ],
    isAway(table, seat) && heldIn(table) && button("back", true),
    seated && table.waiting && !table.ready[seat] && button(play ? "next" : "ready", true),
  );
}

export function status(table) {
  if (table.waiting) return gathering(table);
  const { layout, actions, winners } = table.play;
  if (winners) return word("matchOver");
  if (table.bots.includes(table.seat)) return word("standingIn");
  if (actions.length) return word("yourTurn");
  const turn = layout.seats.find((each) => each.has_turn);
  return turn ? word("turnOf", nameOf(table, turn.seat)) : word("answers");
}

function gathering(table) {
  const isOther = (seat) => seat !== table.seat;
  const awaited = [...table.names.keys()].filter((seat) => !table.bots.includes(seat) && !table.ready[seat]);
  const stoodIn = table.bots.filter((seat) => isOther(seat) && (!table.play || isAway(table, seat)));
  const bots = stoodIn.length > 0 ? word("botsFor", namesOf(table, stoodIn)) : "";
  if (table.seconds !== null) return bots + word("startsIn", namesOf(table, awaited));
  return bots + word(awaited.some(isOther) || table.seat === null ? "gathering" : "startsAtOnce");
}
