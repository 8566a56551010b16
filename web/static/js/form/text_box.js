// The box that takes any line. What is half typed in it survives taps, corrections and reloads.
import { completeIn } from "../completion.js";
import { byId } from "../dom.js";
import { keep, keptUnder } from "./keeping.js";

export class TextBox {
  #box = byId("line");

  constructor(identity, completionsUrl, onInput) {
    const key = `typed ${identity} `;
    completeIn(this.#box, byId("completions"), completionsUrl);
    this.#box.value ||= keptUnder(key)[0] ?? "";
    this.#box.addEventListener("input", () => {
      keep(key, this.#box.value);
      onInput();
    });
  }

  get text() {
    return this.#box.value.trim();
  }

  fill(text, { focus = false } = {}) {
    this.#box.value = text;
    this.#box.dispatchEvent(new Event("input"));
    if (focus) this.#box.focus();
  }
}
