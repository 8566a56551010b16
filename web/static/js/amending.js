// Correcting the record from a move. Each way is one line of the notation, which the server judges.
import { completeIn } from "./completion.js";
import { el, redraw, withCode } from "./dom.js";
import { drawEvents, drawFinding, isViolation } from "./moves.js";
import { append, isStored, newKey } from "./server.js";
import { closeSheet, openSheet } from "./sheet.js";
import { drawSuggestions } from "./suggestions.js";

const UNSENT = "Not sent: the recorder is out of reach. Your words are kept, so try again.";

/** The ways to amend `moves[index]`. The line is `start`, then what is typed. */
export function amendmentsOf(moves, index) {
  const { event, text, line, added, struck, remarks } = moves[index];
  const next = moves.slice(index + 1).find((later) => !later.added);
  const isHeader = event === 1;
  const isOwn = !isHeader && !added;
  const strike = struck && remarks?.findLast((it) => !it.struck && ["undo", "takeback", "void", "overturn"].includes(it.kind));
  return [
    { name: "Note", asks: "Your remark", start: next ? `insert ${next.event} note ` : "note " },
    isHeader && { name: "Fix", asks: "One key of the header, as KEY: VALUE", start: "fix 1 " },
    isOwn && !struck && { name: "Fix", asks: "What really happened", start: `fix ${event} `, typed: line ?? text, completes: true },
    isOwn && { name: "Insert", asks: "The move that was missed, just before this one", start: `insert ${event} `, completes: true },
    !isHeader && !struck && withReason("Strike", `void ${event}`),
    isOwn && isViolation(moves[index]) && withReason("Allow", `allow ${event}`),
    strike && withReason("Restore", `void ${strike.event}`),
  ].filter(Boolean);
}

const withReason = (name, line) => ({ name, asks: "Why? (optional)", start: `${line} because `, bare: line });

export const disputeLink = ({ event, added, struck, disputed, remarks }, urls) => {
  const hasHistory = disputed || remarks?.some(({ kind }) => kind === "dispute");
  const isOpenTo = event > 1 && !added && !struck;
  const href = `${urls.review}?move=${event}`;
  return (hasHistory || isOpenTo) && el("a.button.small", { href, class: disputed && "primary" }, hasHistory ? "Review" : "Dispute");
};

/** `record` has the `urls`, the `head` that this page has seen, and `onStored`. `above` goes over the box. */
function amend(title, amendment, record, above) {
  const { name, asks, start, bare, typed = "", completes } = amendment;
  const key = newKey();
  let { head } = record;
  const box = el("input", { autocomplete: "off", autocapitalize: completes && "none", required: !bare && "" });
  const completions = el("div.completions");
  const reply = el("div.stack", { role: "alert" });
  const save = el("button.button.primary", { type: "submit" }, name === "Note" ? "Add the note" : name);
  box.value = typed;
  if (completes) completeIn(box, completions, record.urls.completions, start);

  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    const line = box.value.trim() ? start + box.value : (bare ?? start);
    const answer = await append(record.urls.append, { line, key, head });
    save.disabled = false;
    if (isStored(answer)) return report(answer, record);
    head = answer?.head ?? head;
    const missed = answer?.outcome === "stale" && [drawEvents(answer.events), el("p", "Send it again if it is still right.")];
    redraw(reply, el("div.notice.warning", el("p", withCode(answer?.message ?? UNSENT)), missed));
  }

  const field = el("label.field", el("span", asks), box);
  openSheet(title, above, el("form.stack", { onsubmit }, field, completions, reply, save));
  box.focus();
}

function report(answer, record) {
  record.onStored(answer);
  if (!answer.changes.length || /^(insert \d+ )?note /.test(answer.events[0].text)) return closeSheet();
  const done = el("button.button.primary", { onclick: closeSheet }, "Done");
  const changes = el("ul.changes", answer.changes.map((sentence) => el("li", sentence)));
  openSheet("The record is corrected", drawEvents(answer.events), changes, done);
  done.focus();
}

/** The corrections that are suggested for a stored violation. Each is shown in a box before it is sent. */
export function drawCorrections(move, record) {
  const take = ({ line, why }) => {
    const amendment = { name: "Correct it", asks: "The correction", start: "", typed: line, completes: true };
    amend(`Correct move ${move.event}`, amendment, record, el("p.why", withCode(why)));
  };
  return isViolation(move) && drawSuggestions(record.urls.suggestions, { move: move.event }, take);
}

/** One sheet with every way to amend a move, for a page that has no room for their buttons. */
export function offerAmendments(moves, index, record, chosen) {
  const move = moves[index];
  const title = move.event === 1 ? "The start of the match" : `Move ${move.event}: ${move.text}`;
  const amendments = amendmentsOf(moves, index);
  const tab = ({ name }) =>
    el("button.button.small", { "aria-pressed": String(name === chosen), onclick: () => offerAmendments(moves, index, record, name) }, name);
  const above = [move.findings?.map(drawFinding), !chosen && drawCorrections(move, record), el("div.row", amendments.map(tab), disputeLink(move, record.urls))];
  const amendment = amendments.find(({ name }) => name === chosen);
  if (amendment) amend(title, amendment, record, above);
  else openSheet(title, above);
}
