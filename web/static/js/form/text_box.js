// The box that takes any line. What is half typed in it survives taps, corrections and reloads.
import { completeIn } from "../completion.js";
import { byId } from "../dom.js";
import { keep, kept } from "../keeping.js";
import { movedOn } from "./outbox.js";

export class TextBox {
  #box = byId("line");
  #keptAs;
  #begun = null;

  /** `lastSeen` gives the fingerprint of the last event that this phone has shown. */
  constructor(identity, completionsUrl, lastSeen) {
    this.#keptAs = `typed ${identity}`;
    completeIn(this.#box, byId("completions"), completionsUrl);
    const note = () => this.#keep(this.#box.value ? { after: lastSeen(), ...this.#begun, text: this.#box.value } : null);
    this.#begun = kept(this.#keptAs);
    this.#box.value ||= this.#begun?.text ?? "";
    this.#box.addEventListener("input", note);
    note();
  }

  get text() {
    return this.#box.value.trim();
  }

  /** The event that the line was begun after. */
  get after() {
    return this.#begun?.after;
  }

  fill(text, { focus = false } = {}) {
    this.#box.value = text;
    this.#box.dispatchEvent(new Event("input"));
    if (focus) this.#box.focus();
  }

  followOwn(answer) {
    this.#keep(movedOn(this.#begun, answer));
  }

  #keep(begun) {
    keep(this.#keptAs, (this.#begun = begun));
  }
}
