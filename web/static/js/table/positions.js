// The table after any frame, put together from the patches that the server sends.

// Every position of a long match at once would fill a phone's memory, so only some are kept.
const KEPT_EVERY = 50;
const NO_POSITION = { zones: [], counters: [], scores: [], to_move: null, winners: [], left: [], round: null };
const STANDING = ["scores", "to_move", "winners", "left", "round"];

/** Returns a function from a frame's index to the position after it. */
export function positionsOf(match) {
  const kept = [advance({ ...NO_POSITION, teams: match.teams ?? [], hasOneScore: match.one_score }, match.frames[0], match)];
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
  const { table } = frame;
  if (!table) return position;
  const zones = zonesAfter(position.zones, table, match);
  for (const [key, backs, gone, put] of table.zones ?? []) {
    const at = zones.findIndex((zone) => zone.key === key);
    zones[at] = { ...zones[at], backs, faces: edited(zones[at].faces, gone, put, (index) => match.faces[index]) };
  }
  const counters = table.counters?.map((index) => match.counters[index]) ?? position.counters;
  const standing = STANDING.filter((key) => key in frame).map((key) => [key, frame[key]]);
  return { ...position, ...Object.fromEntries(standing), zones, counters };
}

/** A zone keeps its cards under a new heading. */
function zonesAfter(zones, { headings, headings_edit: edit = [[], []] }, match) {
  const zoneOf = (index) => {
    const heading = match.headings[index];
    return { faces: [], backs: 0, ...zones.find(({ key }) => key === heading.key), ...heading };
  };
  return headings?.map(zoneOf) ?? edited(zones, ...edit, zoneOf);
}

function edited(things, gone, put, thingOf) {
  const leaving = new Set(gone);
  const staying = things.filter((_, place) => !leaving.has(place));
  for (const [place, index] of put) staying.splice(place, 0, thingOf(index));
  return staying;
}
