// The top of the dock: what was just logged, what still waits, and what came in from elsewhere.
import { el, withCode } from "../dom.js";
import { drawEvents, drawFinding, moverOf, tagsOf, wordsOf } from "../moves.js";

export function drawLatest(match, amendLast) {
  const move = match.moves.findLast(({ struck }) => !struck);
  if (!move || move.event === 1) return el("p.muted", `${match.players[0]} goes first. `, withCode(match.first_step));
  const words = el("span.words", el("span.number", move.event), tagsOf(move), moverOf(move, match.players), wordsOf(move));
  const onclick = () => amendLast(match.moves.indexOf(move));
  return el("button.last-move", { onclick, "data-id": "last" }, words, move.told && el("span.told", move.told));
}

export function drawWaiting({ lines, refusal, outOfReach }) {
  const state = refusal ? "not logged" : outOfReach ? "unsent" : "sending";
  const row = ({ line }) => el("li", el("span.badge", { class: state !== "sending" && "warning" }, state), el("span.words", line));
  const promise = outOfReach && el("span.told", "No connection. It is kept, and goes as soon as there is one.");
  return el("div.waiting", el("ul", lines.map(row)), promise);
}

export const drawHint = (hint) => el("p.notice", withCode(hint));

export const drawMissed = (events) => el("div.notice.warning", el("b", "Logged elsewhere"), drawEvents(events));

/** A stored line needs no remark, unless it drew a warning or changed the past. */
export function drawStored({ events, changes }, struckWords) {
  const warnings = events.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "warning");
  const told = changes.length > 0 && el("p.notice.good", el("b", struckWords ?? events[0].text), " ", changes.join(" "));
  return [told, warnings.map(drawFinding)];
}
