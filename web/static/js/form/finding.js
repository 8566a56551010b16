// Finding one card among hundreds: by the start of its words, and under the headings of one of the list's columns.

const KEYPAD = { across: 7, rows: 9, letters: 42 };

const alphabet = new Intl.Collator(undefined, { numeric: true });
const alphabetically = (a, b) => alphabet.compare(a.choice.label, b.choice.label);
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The choices that hold all that was typed. Names that start with it come first, then words that do. */
export function matching(ways, typed) {
  const wanted = folded(typed).split(/\s+/).filter(Boolean);
  const rankOf = ({ choice }) => {
    const name = folded(choice.label);
    const words = name.split(/[^\p{L}\p{N}]+/u);
    if (name.startsWith(wanted.join(" "))) return 0;
    if (wanted.every((part) => words.some((word) => word.startsWith(part)))) return 1;
    return wanted.every((part) => name.includes(part)) ? 2 : null;
  };
  const ranks = ways.map(rankOf);
  return [0, 1, 2].flatMap((rank) => ways.filter((_, at) => ranks[at] === rank).sort(alphabetically));
}

/** The columns that tell some of these choices from others. Each is a heading, and its cells by card. */
export const splitting = (columns, ways) =>
  columns.filter(([, cells]) => new Set(ways.map(({ choice }) => cells.get(choice.card))).size > 1);

/** Pairs of a heading and its choices. Numbers are sorted, words keep their order, and no heading comes last. */
export function grouped(ways, column) {
  const groups = new Map();
  for (const way of ways) {
    const cell = way.choice.group ?? column?.[1].get(way.choice.card) ?? "";
    if (!groups.has(cell)) groups.set(cell, []);
    groups.get(cell).push(way);
  }
  const headed = (cell) =>
    column && /^(-?\d+|yes|no)$/.test(cell) ? `${column[0]} ${cell}` : cell || (groups.size > 1 ? "Others" : "");
  return [...groups].sort(([a], [b]) => !a - !b || a - b || 0).map(([cell, members]) => [headed(cell), members]);
}

export const byName = ([heading, ways]) => [heading, [...ways].sort(alphabetically)];

/** Labels as short as `Q♠` or `red 3` all fit on one screen, a suit to a row or two. Null where they don't. */
export function keypadOf(ways, columns) {
  const groups = grouped(ways, splitting(columns, ways)[0]);
  const across = Math.min(KEYPAD.across, Math.max(...groups.map(([, members]) => members.length)));
  const rows = groups.reduce((sum, [, members]) => sum + Math.ceil(members.length / across), 0);
  const fits =
    rows <= KEYPAD.rows && ways.every(({ choice }) => choice.label.length * across <= KEYPAD.letters && !choice.picture);
  return fits ? { groups, across } : null;
}
