// A colour's name is drawn as that colour. Any other word always gets the same one of its own.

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

export function tintOf(word = "") {
  const name = word.toLowerCase();
  if (NAMED_TINTS.has(name)) return NAMED_TINTS.get(name);
  if (/^[a-z]+$/.test(name) && CSS.supports("color", name)) return name;
  const hash = [...name].reduce((sum, letter) => (sum * 41 + letter.codePointAt(0)) % 100003, 7);
  return `oklch(${0.56 + (hash % 3) * 0.08} 0.125 ${hash % 360})`;
}
