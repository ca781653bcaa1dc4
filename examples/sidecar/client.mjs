// A Node client for the sidecar. It has no dependencies, and knows no game.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

export class Sidecar {
  #child;
  #waiting = []; // Replies come in the order of their requests.
  #failure = null;

  constructor(python = process.env.PYTHON ?? "python3") {
    this.#child = spawn(python, ["-m", "examples.sidecar"], {
      cwd: CHECKOUT,
      stdio: ["pipe", "pipe", "inherit"],
    });
    createInterface({ input: this.#child.stdout }).on("line", (line) => this.#receive(line));
    this.#child.on("error", (error) => this.#fail(error));
    this.#child.stdin.on("error", (error) => this.#fail(error));
    this.#child.on("close", (code) => this.#fail(new Error(`The sidecar exited with ${code}.`)));
  }

  /** Resolves to the reply, which may be a player's `refusal`. Rejects on a host's mistake. */
  request(op, fields) {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#child.stdin.write(JSON.stringify({ ...fields, op }) + "\n");
      this.#waiting.push({ resolve, reject });
    });
  }

  /** Lets the sidecar answer what it has been sent, and exit. */
  stop() {
    this.#child.stdin.end();
  }

  #receive(line) {
    const reply = JSON.parse(line);
    const waiter = this.#waiting.shift();
    if (reply.error) waiter?.reject(Object.assign(new Error(reply.error.message), reply.error));
    else waiter?.resolve(reply);
  }

  #fail(error) {
    this.#failure ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}
