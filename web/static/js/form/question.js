// What the form asks when a line was not stored, or when a move is left half picked.
import { drawAsking, focusBoxIn } from "../asking.js";
import { el, withCode } from "../dom.js";
import { drawEvents, drawFinding } from "../moves.js";
import { closingSheet, openSheet } from "../sheet.js";
import { drawSuggestions } from "../suggestions.js";

const button = (label, onclick, isPrimary) => el("button.button", { onclick, class: isPrimary && "primary" }, label);

export function drawReason({ outcome, message, events }) {
  if (outcome !== "violation") return el("p.notice.error", withCode(message));
  return events.flatMap(({ findings }) => findings.filter(({ severity }) => severity === "violation")).map(drawFinding);
}

export function drawQuestion(outbox, change, suggestionsUrl) {
  const { refusal } = outbox;
  const { outcome, lines, head } = refusal;
  const drop = button(lines.length > 1 ? "Drop them" : "Drop it", () => outbox.drop(lines), refusal.same);
  if (outcome === "stale") return drawStale(outbox, drop);
  const answers = {
    violation: button("It stands", () => outbox.retry(lines, { stands: true }), true),
    refused: [drop, button("Try again", () => outbox.retry(lines), true)],
    unreadable: drop,
  };
  const correct = ({ line }) => {
    outbox.retry(lines, { stands: true });
    outbox.add({ line, after: lines[0].after });
  };
  const isAlone = outcome === "violation" && outbox.lines.length === 1;
  const suggestions = isAlone && drawSuggestions(suggestionsUrl, { line: lines[0].line, head }, correct);
  return [drawReason(refusal), suggestions, el("div.answers", button("Change it", change), answers[outcome])];
}

/** Each way shows whose moves the lines would be, and what else would change, before it is chosen. */
function drawStale(outbox, drop) {
  const { events, lines, ways, same, obstacle, unplaced, over } = outbox.refusal;
  const drawWay = ({ place, label, moves, changes }) =>
    el(
      "button.way",
      { onclick: () => outbox.place(place) },
      el("b", label),
      el("span", moves.join("; ")),
      el("span.muted", changes.join(" ")),
    );
  const heading = same ? "Another phone has logged the same" : "Logged elsewhere in the meantime";
  return [
    events.length > 0 && el("div.notice.warning", el("b", heading), drawEvents(events)),
    Boolean(obstacle) && el("p.notice.error", withCode(obstacle), !unplaced && " Tap a waiting line to change it."),
    ways.map(drawWay),
    el("div.answers", drop, unplaced && button("Log it anyway", () => outbox.retry(lines, { after: over }))),
  ];
}

/** For when the text box is taken, or other lines wait behind this one and must stay behind it. */
export function changeInPlace(outbox, unsent) {
  const send = closingSheet((line) => outbox.retry([unsent], { line, stands: false }));
  const form = drawAsking({ keptAs: `changing ${unsent.key}`, asks: "The line", typed: unsent.line, action: "Log it", send });
  openSheet(
    "Change the line",
    form,
    button(
      "Drop it",
      closingSheet(() => outbox.drop([unsent])),
    ),
  );
  focusBoxIn(form);
}

export function drawUnfinished(picker) {
  const why = picker.unfinished.isLeftBehind
    ? "The turn has passed, and this was picked in it, but not logged: "
    : "This is picked, but not logged: ";
  const keepIt = picker.isComplete
    ? button("Log it", () => picker.confirm(), true)
    : button("Finish it", () => picker.backToDraft(), true);
  return [
    el("p.notice.warning", why, el("b", picker.line)),
    el(
      "div.answers",
      picker.isComplete && button("Pick more", () => picker.backToDraft()),
      button("Drop it", () => picker.cancel()),
      keepIt,
    ),
  ];
}
