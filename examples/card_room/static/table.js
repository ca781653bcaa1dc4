// At a table: keep the last frame, and draw everything from it.

import { drawButtons, status } from "./controls.js";
import { $, box, el, fill, onPress } from "./dom.js";
import { drawHand, heldIn, hold, onPick, pickHinted } from "./hand.js";
import { area, chair } from "./layout.js";
import { latestPayments, sheet, verdict } from "./results.js";
import { rulesName, rulesOf } from "./rules.js";
import { download, drawPast, sidebar } from "./sidebar.js";
import { connect } from "./socket.js";
import { say, word } from "./words.js";

// A tap this soon after the question changed was meant for the last one. A time-out comes unforeseen, so it needs longer.
const SETTLE_MS = 600;
const SETTLE_AFTER_TIME_OUT_MS = 1500;

const seeds = []; // By deal, so that the player can find theirs in its proof.
const settling = new Set(); // Timers. No question can be answered while any of them runs.
let events = [];
let send, table, deadline, notice, trouble, busy, past;

export function join(id, token) {
  send = connect(id, token, receive, (why) => {
    trouble = why;
    draw();
  });
  $("sitting").onsubmit = (event) => {
    event.preventDefault();
    send({ type: "sit", name: event.target.elements.player.value });
  };
  onPick(drawDock);
  onPress("table", press);
  setInterval(drawClock, 250);
  return draw;
}

function press({ name, value }) {
  if (name === "hint") return send({ type: name });
  if (name === "result" || name === "record") return send({ type: name, number: Number(value) });
  if (name === "close") {
    past = null;
  } else if (name === "back") {
    request({ type: "sit", name: table.names[table.seat] });
  } else if (name === "ready" || name === "next") {
    const seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
    seeds[table.results.length] = seed;
    request({ type: "ready", seed });
  } else {
    request({ type: "move", action: value, prompt: table.play.prompt });
  }
  draw();
}

// The buttons are dead until the room has answered.
function request(message) {
  busy = true;
  send(message);
}

function receive(frame) {
  if (frame.type === "table") {
    update(frame);
  } else if (frame.type === "refused") {
    notice = frame;
    busy = false;
  } else if (frame.type === "hint" && frame.prompt === table.play.prompt) {
    notice = frame;
    pickHinted(frame.action);
  } else if (frame.type === "result") {
    past = frame;
  } else {
    return frame.type === "record" && download(frame);
  }
  draw();
  if (frame === past) $("past").scrollIntoView({ block: "nearest" });
}

function update(frame) {
  const question = ({ play, waiting, bots, seat }) => [play?.prompt, waiting, bots.includes(seat)].join();
  if (table && question(frame) !== question(table)) {
    settle(frame.missed > table.missed ? SETTLE_AFTER_TIME_OUT_MS : SETTLE_MS);
  }
  const news = (frame.play?.events ?? []).map((event, _, all) => ({ ...event, cameAt: all.at(-1).number }));
  if (news.length) events = [...events.filter(({ number }) => number < news[0].number), ...news];
  deadline = frame.seconds === null ? null : performance.now() + 1000 * frame.seconds;
  table = { ...table, ...frame }; // Only a socket's first frame names the rules.
  hold(table);
  notice = trouble = busy = null;
}

function settle(ms) {
  const timer = setTimeout(() => {
    settling.delete(timer);
    drawDock();
  }, ms);
  settling.add(timer);
}

function draw() {
  fill("trouble", trouble && word(trouble));
  if (!table) return;
  const { play, rules } = table;
  $("table").hidden = false;
  Object.assign($("table").dataset, { game: table.game, prompt: play?.prompt });
  fill("title", rulesName(table, rules.title, rules.changes.length > 0), " · ", word("dealOf", (play?.number ?? 0) + 1, table.deals));
  fill("rules", rulesOf(rules));
  drawFelt();
  drawDock();
  drawClock();
  sidebar(table, events.slice(-60), seeds);
  drawPast(table, past);
}

// The viewer sits nearest, and play goes round from the right.
function drawFelt() {
  const { play, names } = table;
  const [near, ...others] = play?.result ? [] : names.map((_, step) => {
    const seat = ((table.seat ?? 0) + step) % names.length;
    if (!play) return chair(table, seat);
    const shown = play.layout.seats[seat];
    return area(table, { ...shown, rows: shown.rows.filter((row) => row !== heldIn(table)) });
  });
  $("felt").className = play?.result ? "ended" : "";
  fill("others", others);
  fill("near", near);
  fill("sheet", play?.result && sheet(table, play));
  if (!play) fill("centre", el("h1", {}, say(table.title)), box("rules", rulesOf(table.rules)));
  else if (play.result) fill("centre", verdict(table, play));
  else fill("centre", area(table, play.layout.centre), el("p", { id: "latest" }, say(events.at(-1).message)));
}

function drawDock() {
  const lapse = table.missed === 1 && !table.play.result && { type: "lapse", code: "timedOut" };
  const shown = notice ?? lapse;
  $("dock").classList.toggle("asked", !trouble && table.play?.actions.length > 0);
  fill("paid", latestPayments(table, events));
  fill("notice", shown && (shown.message ? say(shown.message) : word(shown.code)));
  $("notice").className = shown?.type ?? "";
  fill("turn", trouble ? word("offline") : status(table));
  drawHand();
  drawButtons(table, !trouble && !busy, settling.size === 0, notice?.action?.text);
}

function drawClock() {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  $("clock").textContent = deadline && !trouble ? word("seconds", seconds) : "";
}
