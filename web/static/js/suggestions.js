// The corrections that would clear a violation. They take the server a moment, so they are asked for late.
import { el, redraw } from "./dom.js";
import { ask } from "./server.js";

const REST = 350;

/** An element that fills itself in, if it is still on the page after a short rest. */
export function drawSuggestions(move, record, amend) {
  const list = el("div.suggestions");
  const drawOne = ({ line, why }) => {
    const amendment = { name: "Correct it", asks: "The correction", start: "", typed: line, completes: true };
    const onclick = () => amend(`Correct move ${move.event}`, amendment, record, el("p", why));
    return el("button.suggestion", { onclick }, el("span", why), el("code", line));
  };
  const fill = async () => {
    const answer = list.isConnected && (await ask(record.urls.suggestions, { move: move.event }));
    redraw(list, (answer?.suggestions ?? []).map(drawOne));
  };
  if (move.findings?.some(({ severity }) => severity === "violation")) setTimeout(fill, REST);
  return list;
}
