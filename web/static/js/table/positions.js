// The table after any frame, put together from the patches that the server sends.

// Every position of a long match at once would fill a phone's memory, so only some are kept.
const KEPT_EVERY = 50;
const NO_POSITION = { headings: [], contents: new Map(), zones: [], counters: [], to_move: null, winner: null };

/** Returns a function from a frame's index to the position after it. */
export function positionsOf(match) {
  const kept = [advance(NO_POSITION, match.frames[0], match)];
  return (index) => {
    const nearest = Math.min(Math.floor(index / KEPT_EVERY), kept.length - 1);
    let position = kept[nearest];
    for (let at = nearest * KEPT_EVERY + 1; at <= index; at++) {
      position = advance(position, match.frames[at], match);
      if (at % KEPT_EVERY === 0) kept[at / KEPT_EVERY] = position;
    }
    return position;
  };
}

function advance(position, frame, match) {
  const { table, scores = position.scores, to_move = position.to_move, winner = position.winner } = frame;
  if (!table) return position;
  const headings = table.headings?.map((index) => match.headings[index]) ?? position.headings;
  const counters = table.counters?.map((index) => match.counters[index]) ?? position.counters;
  const contents = new Map(headings.map(({ key }) => [key, position.contents.get(key)]));
  for (const [key, backs, gone, put] of table.zones ?? []) {
    const leaving = new Set(gone);
    const faces = (contents.get(key)?.faces ?? []).filter((_, index) => !leaving.has(index));
    for (const [index, face] of put) faces.splice(index, 0, match.faces[face]);
    contents.set(key, { faces, backs });
  }
  const zones = headings.map((heading) => ({ ...heading, ...contents.get(heading.key) }));
  return { headings, contents, zones, counters, scores, to_move, winner };
}
