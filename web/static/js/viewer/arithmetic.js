// How each score came to be: its changes, read off the frames.
import { el, showPoints, signed, withCode } from "../dom.js";
import { closeSheet, openSheet } from "../sheet.js";

const TERMS_SHOWN = 3;

// A player who joins late has no score in the first frames.
const firstScore = (frames, seat) => frames.find(({ scores }) => seat < scores?.length).scores[seat];

/** For each seat, every frame that changed its score. */
export function ledgersOf({ players, frames }) {
  return players.map((_, seat) => {
    let total = firstScore(frames, seat);
    return frames.flatMap(({ scores }, index) => {
      const gain = (scores?.[seat] ?? total) - total;
      total += gain;
      return gain ? [{ index, gain, total }] : [];
    });
  });
}

/** `= 8 + 6 + 6`. The first term stands for all that came before the last few. */
export function sumOf(ledger, upTo) {
  const last = ledger.findLastIndex(({ index }) => index <= upTo);
  const terms = ledger.slice(Math.max(0, last + 1 - TERMS_SHOWN), last + 1);
  if (!terms.length) return "";
  const base = terms[0].total - terms[0].gain;
  const [first, ...others] = [...(base || terms.length === 1 ? [base] : []), ...terms.map(({ gain }) => gain)];
  return `= ${showPoints(first)}${others.map((gain) => ` ${gain < 0 ? "−" : "+"} ${showPoints(Math.abs(gain))}`).join("")}`;
}

export function showLedger(match, seat, ledger, upTo) {
  const row = (index, ...numbers) => {
    const { event, text, credits } = match.frames[index];
    const { sums = [], told = "" } = credits?.find((credit) => (credit.seat ?? seat) === seat) ?? match.frames[index];
    const move = el("td", el("a", { href: `#${event}`, onclick: closeSheet }, text), sums.map((sum) => el("p.small", sum)), el("p.muted.small", withCode(told)));
    return el("tr", move, numbers.map((number) => el("td.number", number)));
  };
  const rows = ledger.filter(({ index }) => index <= upTo).map(({ index, gain, total }) => row(index, signed(gain), showPoints(total)));
  const heading = el("tr", el("th", "Move"), el("th.number", "Change"), el("th.number", "Total"));
  const start = row(0, "", showPoints(firstScore(match.frames, seat)));
  openSheet(`${match.one_score ? "Everyone" : match.players[seat]}'s ${match.score_name}`, el("table.data", el("thead", heading), el("tbody", start, rows)));
}
