// What the form asks when a line was not stored.
import { el, withCode } from "../dom.js";
import { drawEvents, drawFinding } from "../moves.js";
import { closeSheet, openSheet } from "../sheet.js";
import { drawSuggestions } from "../suggestions.js";

export function drawReason({ outcome, message, events }) {
  if (outcome === "violation") {
    return events.flatMap(({ findings }) => findings.filter(({ severity }) => severity === "violation")).map(drawFinding);
  }
  const isStale = outcome === "stale";
  return el("div.notice", { class: isStale ? "warning" : "error" }, el("p", withCode(message)), isStale && drawEvents(events));
}

export function drawQuestion(outbox, change, suggestionsUrl) {
  const { refusal, lines } = outbox;
  const button = (selector, label, onclick) => el(`button.button${selector}`, { onclick }, label);
  const drop = button("", "Drop it", () => outbox.drop());
  const answers = {
    violation: [button(".primary", "It stands", () => outbox.retry({ stands: true }))],
    stale: [drop, button(".primary", "Log it anyway", () => outbox.retry({ head: refusal.head }))],
    refused: [drop, button(".primary", "Try again", () => outbox.retry())],
    unreadable: [drop],
  };
  const correct = ({ line }) => {
    outbox.retry({ stands: true });
    outbox.add(line, refusal.head, false);
  };
  const query = { line: lines[0].line, head: refusal.head };
  const suggestions = refusal.outcome === "violation" && lines.length === 1 && drawSuggestions(suggestionsUrl, query, correct);
  return [drawReason(refusal), suggestions, el("div.answers", button("", "Change it", change), answers[refusal.outcome])];
}

/** For when the text box is taken, or other lines wait behind this one and must stay behind it. */
export function changeInPlace(outbox) {
  const box = el("input", { autocomplete: "off", autocapitalize: "none", required: "", value: outbox.lines[0].line });
  const onsubmit = (event) => {
    event.preventDefault();
    closeSheet();
    outbox.retry({ line: box.value, stands: false, head: outbox.refusal.head ?? outbox.lines[0].head });
  };
  const drop = el("button.button", { onclick: () => (closeSheet(), outbox.drop()) }, "Drop it");
  const answers = el("div.answers", drop, el("button.button.primary", { type: "submit" }, "Log it"));
  openSheet("Change the line", el("form.stack", { onsubmit }, el("label.field", el("span", "The line"), box), answers));
  box.focus();
}
