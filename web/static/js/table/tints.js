// A colour's name is drawn as that colour. Any other word gets one that no other word has, while they last.

const NAMED_TINTS = new Map(
  Object.entries({
    red: "#cf3f34",
    orange: "#e8832a",
    yellow: "#f0c230",
    green: "#43a05a",
    blue: "#3277d1",
    purple: "#8753c2",
    pink: "#e879ab",
    brown: "#8a5a35",
    grey: "#8b9094",
    gray: "#8b9094",
    black: "#2a2b30",
    white: "#e9e9e6",
    multi: "linear-gradient(115deg, #cf3f34 20%, #f0c230 0 40%, #43a05a 0 60%, #3277d1 0 80%, #8753c2 0)",
    "": "#b9a57c",
  }),
);

const SPARE_TINTS = ["#c2573a", "#2f8f8a", "#d9a531", "#6a5fc1", "#7fa33a", "#c14f86", "#3b7fc0", "#8a6240", "#9c5bb5", "#5c7186", "#e08a4a", "#3f9462"];
const WEAVES = 7;
const givenTints = new Map();

export function tintOf(word = "") {
  const name = word.toLowerCase();
  if (NAMED_TINTS.has(name)) return NAMED_TINTS.get(name);
  if (/^[a-z]+$/.test(name) && CSS.supports("color", name)) return name;
  if (!givenTints.has(name)) givenTints.set(name, spareTint(name));
  return givenTints.get(name);
}

/** A card of no kind at all is told from the others by its name. */
const tintWordOf = ({ tint, kind, name }) => tint ?? (kind ? "" : name);

export const tintOfFace = (face) => tintOf(tintWordOf(face));

/** Gives out tints in the order of the alphabet, so that they don't depend on which card is drawn first. */
export function reserveTints(faces) {
  for (const word of [...new Set(faces.map(tintWordOf))].sort()) tintOf(word);
}

/** The pattern that is printed over a tint, for eyes that take two tints for one. */
export function weaveOfFace(face) {
  const name = tintWordOf(face).toLowerCase();
  const place = NAMED_TINTS.has(name) ? [...NAMED_TINTS.keys()].indexOf(name) : SPARE_TINTS.indexOf(tintOf(name));
  return name !== "multi" && `weave-${(place < 0 ? numberOf(name) : place) % WEAVES}`;
}

const numberOf = (name) => [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 1009, 0);

function spareTint(name) {
  const first = numberOf(name) % SPARE_TINTS.length;
  const taken = new Set(givenTints.values());
  return [...SPARE_TINTS.slice(first), ...SPARE_TINTS].find((tint) => !taken.has(tint)) ?? SPARE_TINTS[first];
}
