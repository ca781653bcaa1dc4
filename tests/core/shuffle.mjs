// The shuffle, deals and commitments as docs/records.md describes them, with no code of ours.
// Reads a JSON list of calls, [name, ...arguments], and writes the list of their results.
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";

function key(seed) {
  const tag = Buffer.isBuffer(seed) ? "bytes:" : typeof seed === "string" ? "str:" : "int:";
  const data = Buffer.isBuffer(seed) ? seed : String(seed);
  return createHash("sha256").update(tag).update(data).digest();
}

function* draws(seed) {
  for (let b = 0; ; b++) {
    const block = createHmac("sha512", key(seed)).update(`shuffle:${b}`).digest();
    for (let at = 0; at < 64; at += 2) yield block.readUInt16BE(at);
  }
}

function shuffle(items, seed) {
  const order = [...items];
  const stream = draws(seed);
  for (let n = order.length; n >= 2; ) {
    const d = stream.next().value;
    if (d >= 65536 - (65536 % n)) continue;
    [order[d % n], order[n - 1]] = [order[n - 1], order[d % n]];
    n -= 1;
  }
  return order;
}

const range = (n) => [...Array(n).keys()];
const fours = (ranks, suits) =>
  [...suits].flatMap((suit) => [...ranks].flatMap((rank) => Array(4).fill(rank + suit)));
const DECKS = {
  bigtwo: [..."3456789TJQKA2"].flatMap((rank) => [..."dchs"].map((suit) => rank + suit)),
  mahjong: [...fours("123456789", "mps"), ...fours("1234567", "z")],
  erqishi: fours("123456789T", "sb"),
};

function deal(game, sizes, seed) {
  const stock = shuffle(DECKS[game], seed);
  return { hands: sizes.map((size) => stock.splice(0, size)), stock };
}

const hex = (bytes) => bytes.toString("hex");
const derive = (seed, label) => createHmac("sha256", key(seed)).update(label).digest();

const CALLS = {
  deal,
  shuffled: (n, seed) => shuffle(range(n), seed),
  commit: (secret) => hex(derive(secret, "commitment")),
  mix: (secret, seeds) => hex(derive(secret, `mix:${seeds.map(key).map(hex).join("")}`)),
  secret: (seed, n) => hex(derive(hex(key(seed)), `deal:${n}`)),
  seating: (seed, seats) => shuffle(range(seats), derive(hex(key(seed)), "seating")),
};

// JSON has no bytes, so they arrive as {"hex": "00ff"}.
const revive = (_, value) => (value?.hex === undefined ? value : Buffer.from(value.hex, "hex"));
const calls = JSON.parse(readFileSync(0, "utf8"), revive);
console.log(JSON.stringify(calls.map(([name, ...given]) => CALLS[name](...given))));
