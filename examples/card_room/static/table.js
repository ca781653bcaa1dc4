// At a table: keep the last frame, and draw everything from it.

import { hand, moves, pickHinted } from "./controls.js";
import { $, el, fill } from "./dom.js";
import { area, chair, nameOf, payments } from "./layout.js";
import { download, sidebar } from "./sidebar.js";
import { connect } from "./socket.js";
import { say, word } from "./words.js";

const picked = new Set();
const seeds = []; // By deal, so that the player can find theirs in its proof.
let events = [];
let send, table, deadline, notice, trouble, busy;

export function join(id, token) {
  send = connect(id, token, receive, (why) => {
    trouble = why;
    busy = true;
    draw();
  });
  $("sitting").onsubmit = (event) => {
    event.preventDefault();
    send({ type: "sit", name: event.target.elements.player.value });
  };
  $("ready").onclick = () => {
    const seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
    seeds[table.results.length] = seed;
    request({ type: "ready", seed });
  };
  setInterval(drawClock, 250);
  return draw;
}

function receive(frame) {
  if (frame.type === "table") {
    if (JSON.stringify(heldIn(frame)) !== JSON.stringify(heldIn(table))) picked.clear();
    const news = frame.play?.events ?? [];
    if (news.length) events = [...events.filter(({ number }) => number < news[0].number), ...news].slice(-60);
    deadline = frame.seconds === null ? null : performance.now() + 1000 * frame.seconds;
    table = frame;
    notice = trouble = busy = null;
  } else if (frame.type === "refused") {
    notice = frame;
    busy = false;
  } else if (frame.type === "hint" && frame.prompt === table.play.prompt) {
    notice = frame;
    pickHinted(heldIn(table), picked, frame.action);
  } else {
    return frame.type === "record" && download(frame);
  }
  draw();
}

// The player's own hand, while a deal is in play.
function heldIn(frame) {
  if (!frame?.play || frame.play.result) return undefined;
  return frame.play.layout.seats[frame.seat]?.rows.find(({ kind }) => kind === "hand");
}

// The buttons go until the room has answered, so a double click is one move.
function request(message) {
  busy = true;
  send(message);
  draw();
}

function draw() {
  fill("trouble", trouble && word(trouble));
  if (!table) return;
  const { play } = table;
  $("table").hidden = false;
  Object.assign($("table").dataset, { game: table.game, prompt: play?.prompt });
  fill("title", `${say(table.title)} · ${word("dealOf", (play?.number ?? 0) + 1, table.deals)}`);
  drawSeats();
  drawDock();
  drawClock();
  sidebar(table, events, seeds, send);
}

// The viewer sits nearest, and play goes round from the right.
function drawSeats() {
  const { play, names } = table;
  const [near, ...others] = names.map((_, step) => {
    const seat = ((table.seat ?? 0) + step) % names.length;
    if (!play) return chair(table, seat);
    const shown = play.layout.seats[seat];
    return area(table, { ...shown, rows: shown.rows.filter((row) => row !== heldIn(table)) });
  });
  fill("others", others);
  fill("near", near);
  fill("centre",
    play ? area(table, play.layout.centre) : el("h1", {}, say(table.title)),
    play?.result ? payments(table) : el("p", { id: "latest" }, events.length > 0 && say(events.at(-1).message)),
  );
}

function drawDock() {
  const focused = document.activeElement.id;
  const held = heldIn(table);
  const seated = Boolean(table.names[table.seat]);
  $("sitting").hidden = seated || table.seat === null;
  $("ready").hidden = !seated || busy || !table.waiting || table.ready[table.seat];
  $("ready").textContent = word(table.play ? "next" : "ready");
  $("dock").classList.toggle("asked", table.play?.actions.length > 0);
  fill("hand", held && hand(table, held, picked, drawDock));
  fill("turn", status());
  fill("notice", notice && (notice.message ? say(notice.message) : word(notice.code)));
  $("notice").className = notice?.type ?? "";
  fill("buttons", seated && !busy && buttons(held));
  for (const button of $("buttons").children) button.classList.toggle("hinted", button.value === notice?.action?.text);
  if (focused) $(focused)?.focus({ preventScroll: true });
}

function buttons(held) {
  const { play } = table;
  return play?.actions.length > 0 && [
    moves(table, held, picked, (action) => request({ type: "move", action, prompt: play.prompt })),
    el("button", { className: "quiet", name: "hint", onclick: () => send({ type: "hint" }) }, word("hint")),
  ];
}

function status() {
  if (table.waiting) return word("gathering");
  const { layout, actions, winners } = table.play;
  if (winners?.length) return word("matchWon", winners.map((seat) => nameOf(table, seat)).join(" & "));
  if (winners) return word("matchDrawn");
  if (actions.length) return word("yourTurn");
  const turn = layout.seats.find((each) => each.has_turn);
  return turn ? word("turnOf", nameOf(table, turn.seat)) : word("answers");
}

function drawClock() {
  $("clock").textContent = deadline ? Math.max(0, Math.ceil((deadline - performance.now()) / 1000)) : "";
}
