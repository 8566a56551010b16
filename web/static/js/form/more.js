// The moves that need words of their own. Each has a sheet, so the text box keeps what it holds.
import { drawAsking, drawSpeakers, focusBoxIn } from "../asking.js";
import { el, withCode } from "../dom.js";
import { closingSheet, openSheet } from "../sheet.js";

const RATINGS = [1, 2, 3, 4, 5];

/** `form` has the match's `identity`, its `urls` and `players`, and `log`. */
export const drawTypedMoves = (typedMoves, form) =>
  typedMoves.map((move) => el("button.chip", { "data-id": move.label, onclick: () => openTypedMove(move, form) }, move.label));

function openTypedMove({ label, template, hint, asks, typed, prose }, { identity, urls, players, log }) {
  const [start, end] = template.split("{}");
  const above = Boolean(hint) && el("p", withCode(hint));
  if (!asks)
    return openSheet(label, above, el("button.button.primary", { onclick: closingSheet(() => log(template)) }, "Log it"));
  const speakers = prose && drawSpeakers(players);
  const send = closingSheet((text) => log((speakers?.value ? `${speakers.value}: ` : "") + start + text + end));
  const asking = drawAsking({
    keptAs: `starting ${identity} ${label}`,
    asks,
    typed,
    prose,
    send,
    action: "Log it",
    completing: !prose && !end && { address: urls.completions, start },
    above: speakers && el("label.field", el("span", "Who says so"), speakers),
  });
  openSheet(label, above, asking);
  focusBoxIn(asking);
}

/** Each player rates the match from their own phone, or one phone goes round. */
export function openRating({ identity, players, remark }) {
  const speakers = drawSpeakers(players);
  speakers.required = true;
  const drawOne = (rating) =>
    el("label.chip", el("input", { type: "radio", name: "rating", value: rating, required: "" }), String(rating));
  const ratings = el(
    "fieldset.field",
    el("legend", "How was it, from 1 (poor) to 5 (great)?"),
    el("div.chips", RATINGS.map(drawOne)),
  );
  const send = closingSheet((text) =>
    remark(`${speakers.value}: rate ${ratings.querySelector(":checked").value} ${text}`.trim()),
  );
  const above = [el("label.field", el("span", "Who says so"), speakers), ratings];
  const asks = "What would you change? (optional)";
  openSheet(
    "Rate this match",
    drawAsking({ keptAs: `rating ${identity}`, asks, prose: true, optional: true, action: "Send", above, send }),
  );
}
