// The top of the dock: what was just logged, what still waits, and what came in from elsewhere.
import { el, withCode } from "../dom.js";
import { drawEvents, drawFinding, moverOf, tagsOf, wordsOf } from "../moves.js";

export function drawLatest(match, amendLast) {
  const move = match.moves.findLast(({ struck }) => !struck);
  if (!move || move.event === 1) return el("p.muted", withCode(match.first_step));
  const words = el("span.words", el("span.number", move.event), tagsOf(move), moverOf(move, match.players), wordsOf(move));
  const onclick = () => amendLast(match.moves.indexOf(move));
  return el("button.last-move", { onclick, "data-id": "last" }, words, move.told && el("span.told", withCode(move.told)));
}

/** Lines that are known not to be stored can be tapped to `change` them. */
export function drawWaiting({ lines, refusal }, isInReach, change) {
  const state = refusal ? "not logged" : isInReach ? "sending" : "unsent";
  const row = (unsent) => {
    const words = refusal ? el("button.words", { onclick: () => change(unsent) }, unsent.line) : el("span.words", unsent.line);
    return el("li", el("span.badge", { class: state !== "sending" && "warning" }, state), words);
  };
  return el("ul.waiting", { tabindex: "0", "aria-label": "Waiting lines" }, lines.map(row));
}

/** For the moment between a line's answer and the table that follows from it. */
export const drawJustStored = ({ events }) =>
  el(
    "ul.waiting",
    events.map(({ text }) => el("li", el("span.badge.good", "logged"), el("span.words", text))),
  );

export const drawMissed = (events) => el("div.notice.warning", el("b", "Logged elsewhere"), drawEvents(events));

/** A stored line needs no remark, unless it drew a warning or changed the past. */
export function drawStored({ events, changes }, struckWords) {
  const warnings = events.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "warning");
  const words = struckWords ?? events.map(({ text }) => text).join("; ");
  return [changes.length > 0 && el("p.notice.good", el("b", words), " ", changes.join(" ")), warnings.map(drawFinding)];
}
