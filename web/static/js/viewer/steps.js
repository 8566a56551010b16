// Where each control leads, from the frame at `index`.

// A logging slip never happened at the table, so stepping passes over it. A takeback did happen.
const happened = ({ struck }) => !struck || struck === "taken back";

export const needsALook = ({ findings, disputed }) => Boolean(findings || disputed);

export const lastStop = (frames) => frames.findLastIndex(happened);

/** The last frame of each turn, so that a step by turn shows what the turn left on the table. */
function turnEnds(frames) {
  const ends = [0];
  let turn = 1;
  for (const [index, frame] of frames.entries()) {
    if (!(frame.turn > turn)) continue;
    turn = frame.turn;
    let end = index - 1;
    while (!happened(frames[end])) end--;
    ends.push(end);
  }
  return [...ends, lastStop(frames)];
}

const roundStarts = (frames) => [0, ...frames.flatMap(({ begins_round }, index) => (begins_round ? [index] : [])), lastStop(frames)];

const found = (index) => (index < 0 ? undefined : index);

export const STEPS = {
  first: () => 0,
  "previous-turn": (frames, index) => turnEnds(frames).findLast((end) => end < index),
  previous: (frames, index) => found(frames.findLastIndex((frame, at) => at < index && happened(frame))),
  next: (frames, index) => found(frames.findIndex((frame, at) => at > index && happened(frame))),
  "next-turn": (frames, index) => turnEnds(frames).find((end) => end > index),
  "previous-round": (frames, index) => roundStarts(frames).findLast((start) => start < index),
  "next-round": (frames, index) => roundStarts(frames).find((start) => start > index),
  last: lastStop,
  finding: (frames, index) =>
    found(frames.findIndex((frame, at) => at > index && needsALook(frame))) ?? found(frames.findIndex(needsALook)),
};

/** A link may name a correction, which is shown under its move. */
export const indexOfEvent = (frames, n) =>
  found(frames.findIndex(({ event }) => event === n)) ??
  found(frames.findIndex(({ remarks }) => remarks?.some(({ event }) => event === n)));
