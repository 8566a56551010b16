// Moves in words: the list of them, and a move's findings.
import { el, seatClass, withCode } from "./dom.js";

const SIGNS = { violation: "✕", warning: "!", unchecked: "?" };
const REMARK_TAGS = { fix: "fixed", allow: "allowed", uphold: "upheld", overturn: "overturned", settle: "settled", attach: "photo" };

export const wordsOf = (move) => (move.note && !move.struck ? move.text.replace(/^note /, "") : move.text);

export const isViolation = ({ findings }) => Boolean(findings?.some(({ severity }) => severity === "violation"));

export const moverOf = (move, players) =>
  Number.isInteger(move.seat) && el("b.player", { class: seatClass(move.seat) }, players[move.seat], " ");

/** The list's items, a turn each. `drawLink` makes the element that holds a move's words. */
export function drawTurns(moves, players, drawLink) {
  const turns = [];
  for (const [index, move] of moves.entries()) {
    const opens = move.turn > (turns.at(-1)?.number ?? 0);
    if (opens || !turns.length) turns.push({ number: move.turn, seat: move.turn_seat, links: [] });
    const turn = turns.at(-1);
    const link = drawLink(move, index);
    link.classList.add("move", ...["note", "struck"].filter((state) => move[state]));
    const words = el("span.words", move.seat !== turn.seat && moverOf(move, players), wordsOf(move));
    link.append(el("span.number", move.event), words, el("span.tags", tagsOf(move)));
    turn.links.push(link);
    if (move.begins_round) turn.links.push(el("h3.round-heading", `Round ${move.begins_round}`));
  }
  return turns.map(({ number, seat, links }) =>
    el(
      "li.turn",
      { "--rows": links.length + 1 },
      Number.isInteger(seat) && el("div.turn-heading", el("b.player", { class: seatClass(seat) }, players[seat]), ` Turn ${number}`),
      links,
    ),
  );
}

export function tagsOf(move) {
  const inForce = (move.remarks ?? []).filter((remark) => !remark.struck && !remark.lapsed);
  const words = new Set([move.struck, move.added && "added", ...inForce.map(({ kind }) => REMARK_TAGS[kind])]);
  const severities = new Set(move.findings?.map(({ severity }) => severity));
  return [
    move.disputed && el("span.badge.dispute", "disputed"),
    [...words].filter(Boolean).map((word) => el("span.badge", word)),
    [...severities].map((severity) => el("span.sign", { class: severity, role: "img", "aria-label": severity }, SIGNS[severity])),
  ];
}

export function drawFinding({ severity, message, rule, option }) {
  const legal = option ? ` \`set ${option}\` would allow it.` : "";
  return el(
    "div.notice.finding",
    { class: severity },
    el("p", el("b", severity === "unchecked" ? "On trust" : severity), " ", withCode(message)),
    severity === "violation" && el("p.muted", withCode(rule + legal)),
  );
}

/** Events as the API tells them. */
export const drawEvents = (events) =>
  el("ul.events", events.map(({ event, player, text }) => el("li", el("span.number", event), player && `${player}: `, text)));
