// Correcting the record from a move. Each way is one line of the notation, which the server judges.
import { drawAsking, drawSpeakers, focusBoxIn } from "./asking.js";
import { el, withCode } from "./dom.js";
import { kept } from "./keeping.js";
import { drawEvents, drawFinding, isViolation } from "./moves.js";
import { isStored, post } from "./server.js";
import { closeSheet, closingSheet, openSheet } from "./sheet.js";
import { drawSuggestions } from "./suggestions.js";

const UNSENT = "Not sent: the recorder is out of reach. Your words are kept, so try again.";

/** The ways to amend `moves[index]`. The line is the speaker, `start`, then what is typed. */
export function amendmentsOf(moves, index) {
  const { event, text, line, struck, remarks } = moves[index];
  const next = moves[index + 1];
  const isHeader = event === 1;
  const strike = struck && remarks?.findLast((it) => !it.struck && ["undo", "takeback", "void", "overturn"].includes(it.kind));
  return [
    { name: "Note", asks: "Your remark", place: next ? `insert ${next.event} ` : "", start: "note ", prose: true, isNote: true },
    isHeader && { name: "Fix", asks: "One key of the header, as KEY: VALUE", start: "fix 1 " },
    !isHeader &&
      !struck && { name: "Fix", asks: "What really happened", start: `fix ${event} `, typed: line ?? text, completes: true },
    !isHeader && {
      name: "Insert",
      asks: "The move that was missed, just before this one",
      start: `insert ${event} `,
      completes: true,
    },
    !isHeader && !struck && withReason("Strike", `void ${event}`),
    !isHeader && isViolation(moves[index]) && withReason("Allow", `allow ${event}`),
    strike && withReason("Restore", `void ${strike.event}`),
  ].filter(Boolean);
}

const withReason = (name, line) => ({ name, asks: "Why? (optional)", start: `${line} because `, bare: line, prose: true });

export const disputeLink = ({ event, struck, disputed, remarks }, urls) => {
  const hasHistory = disputed || remarks?.some(({ kind }) => kind === "dispute");
  const isOpenTo = event > 1 && !struck;
  const href = `${urls.review}?move=${event}`;
  return (
    (hasHistory || isOpenTo) && el("a.button.small", { href, class: disputed && "primary" }, hasHistory ? "Review" : "Dispute")
  );
};

const draftName = (record, move, about) => `amending ${record.urls.append} ${move.event} ${about}`;

/** `record` has the `urls`, the `players`, the `head` that this page has seen, `onStored`, and perhaps `sendLater`. */
function amend(title, amendment, keptAs, record, above) {
  const { name, place = "", start, bare, completes, isNote } = amendment;
  const speakers = drawSpeakers(record.players ?? []);
  // A remark holds whatever has been logged meanwhile, so it is never stale.
  let head = isNote ? undefined : record.head;

  async function send(text, key) {
    const line = place + (speakers.value && `${speakers.value}: `) + (text ? start + text : bare);
    const answer = await post(record.urls.append, { line, key, head });
    if (isStored(answer)) return report(answer, record, isNote);
    if (!answer && record.sendLater) return closingSheet(record.sendLater)({ line, key, isNote });
    head = answer?.head ?? head;
    const missed = answer?.outcome === "stale" && [drawEvents(answer.events), el("p", "Send it again if it is still right.")];
    return el("div.notice.warning", el("p", withCode(answer?.message ?? UNSENT)), missed);
  }

  const form = drawAsking({
    ...amendment,
    keptAs,
    send,
    optional: Boolean(bare),
    action: isNote ? "Add the note" : name,
    completing: completes && { address: record.urls.completions, start },
    above: el("label.field", el("span", "Who says so"), speakers),
  });
  openSheet(title, above, form);
  focusBoxIn(form);
}

function report(answer, record, isNote) {
  record.onStored(answer);
  if (isNote || !answer.changes.length) return closeSheet();
  const done = el("button.button.primary", { onclick: closeSheet }, "Done");
  const changes = el(
    "ul.changes",
    answer.changes.map((sentence) => el("li", sentence)),
  );
  openSheet("The record is corrected", drawEvents(answer.events), changes, done);
  done.focus();
}

/** The corrections that are suggested for a stored violation. Each is shown in a box before it is sent. */
export function drawCorrections(move, record) {
  const take = ({ line, why }) => {
    const amendment = { name: "Correct it", asks: "The correction", start: "", typed: line, completes: true };
    amend(`Correct move ${move.event}`, amendment, draftName(record, move, line), record, el("p.why", withCode(why)));
  };
  return isViolation(move) && drawSuggestions(record.urls.suggestions, { move: move.event }, take);
}

/** One sheet with every way to amend a move. Unless one is `chosen`, it opens on what was left half typed. */
export function offerAmendments(moves, index, record, chosen) {
  const move = moves[index];
  const title = move.event === 1 ? "The start of the match" : `Move ${move.event}: ${move.text}`;
  const amendments = amendmentsOf(moves, index);
  chosen ??= amendments.find(({ name }) => kept(draftName(record, move, name))?.text)?.name;
  const tab = ({ name }) =>
    el(
      "button.button.small",
      { "aria-pressed": String(name === chosen), onclick: () => offerAmendments(moves, index, record, name) },
      name,
    );
  const above = [
    move.findings?.map(drawFinding),
    !chosen && drawCorrections(move, record),
    el("div.row", amendments.map(tab), disputeLink(move, record.urls)),
  ];
  const amendment = amendments.find(({ name }) => name === chosen);
  if (amendment) amend(title, amendment, draftName(record, move, chosen), record, above);
  else openSheet(title, above);
}
