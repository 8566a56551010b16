// What the viewer says about the move in sight.
import { el, withCode } from "../dom.js";
import { drawFinding, moverOf, wordsOf } from "../moves.js";

export function drawCaption(move, match, photoSource) {
  const heading = el(
    "p.caption-move",
    { class: ["note", "struck"].filter((state) => move[state]) },
    el("span.number", move.event),
    moverOf(move, match.players),
    el("span.words", wordsOf(move)),
    move.struck && el("span.badge", move.struck),
  );
  const opening = move.event === 1 && "The table before the first move.";
  return [
    heading,
    move.implied && el("p.muted", "Before it: ", withCode(move.implied)),
    (move.told || opening) && el("p", withCode(move.told || opening)),
    move.findings?.map(drawFinding),
    move.was && el("p.remark", "Logged as ", el("s", move.was)),
    move.remarks?.map((remark) => drawRemark(remark, photoSource)),
  ];
}

function drawRemark({ event, text, photo, struck, lapsed }, photoSource) {
  const src = photo && !struck && photoSource(photo);
  return el(
    "p.remark",
    el("span.number", event),
    el(struck ? "s" : "span", text),
    lapsed && el("span.muted", ` (before event ${lapsed} changed the move)`),
    src && el("img", { src, alt: `The photo attached by event ${event}`, onerror: ({ target }) => target.remove() }),
  );
}
