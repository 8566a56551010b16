// The corrections that would clear a violation. They take the server a moment, so they are asked for late.
import { el, redraw, withCode } from "./dom.js";
import { ask } from "./server.js";

const REST = 350;

/** An element that fills itself in, if it is still on the page after a short rest. */
export function drawSuggestions(address, query, take) {
  const list = el("div.suggestions");
  const drawOne = (it) => el("button.suggestion", { onclick: () => take(it) }, el("span", withCode(it.why)), el("code", it.line));
  const fill = async () => {
    const answer = list.isConnected && (await ask(address, query));
    redraw(list, (answer?.suggestions ?? []).map(drawOne));
  };
  setTimeout(fill, REST);
  return list;
}
