// The lines that are not stored yet. They go out in order, each under its own key however often it is sent.
import { append, isStored, newKey } from "../server.js";
import { keep, keptUnder } from "./keeping.js";

export class Outbox {
  /** Why the first line was not stored. Nothing goes out until someone has answered it. */
  refusal = null;
  outOfReach = false;
  #sending = false;

  /** Each line is kept under a name of its own, so that two tabs can't overwrite each other's. */
  constructor(address, identity, { onChange, onStored, onRefused }) {
    Object.assign(this, { address, onChange, onStored, onRefused, prefix: `unsent ${identity} ` });
    this.lines = keptUnder(this.prefix).sort((a, b) => a.order - b.order);
  }

  /** `head` is the last event that the writer had seen. */
  add(line, head, wasTyped) {
    const order = (this.lines.at(-1)?.order ?? 0) + 1;
    this.lines.push({ line, head, wasTyped, order, key: newKey() });
    this.#changed();
  }

  /** Sends the refused line again, with `changes` such as `stands`. */
  retry(changes) {
    Object.assign(this.lines[0], changes);
    this.refusal = null;
    this.#changed();
  }

  drop() {
    this.refusal = null;
    this.#forgetFirst();
    this.#changed();
  }

  async send() {
    if (this.#sending || this.refusal || !this.lines.length) return;
    const { line, key, head, stands = false } = this.lines[0];
    this.#sending = true;
    const answer = await append(this.address, { line, key, head, stands });
    this.#sending = false;
    this.outOfReach = !answer;
    if (!answer) return this.onChange();
    if (isStored(answer)) {
      this.#forgetFirst();
      for (const later of this.lines) later.head = Math.max(later.head, answer.head);
      this.onStored(answer);
    } else {
      this.refusal = answer;
      this.onRefused(answer);
    }
    this.#changed();
  }

  #forgetFirst() {
    keep(this.prefix + this.lines.shift().key, null);
  }

  #changed() {
    for (const unsent of this.lines) keep(this.prefix + unsent.key, unsent);
    this.onChange();
    this.send();
  }
}
