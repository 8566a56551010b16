// A picture for each everyday word that a card's kind may hold. Any other kind shows its first letter.
import { el } from "../dom.js";

const PICTURES = [
  ["photo camera", "M3 8h4l2-3h6l2 3h4v11H3zM15 13a3 3 0 1 1-6 0 3 3 0 0 1 6 0"],
  ["drawing sketch pencil ink", "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"],
  ["digital video pixel", "M3 5h18v11H3zM8 20h8M12 16v4"],
  ["traditional painting paint oil", "M20 4l-8 11-3-3zM9 13c-4 0-2 5-5 7 5 0 8-1 7-5"],
  ["collage paper", "M9 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0M8.5 9L21 18M8.5 15L21 6"],
  ["sculpture ceramic", "M8 3h8M9 3c1 5-4 6-4 11 0 3 2 5 4 7h6c2-2 4-4 4-7 0-5-5-6-4-11"],
  ["multi wild", "M12 3v18M4 7.5l16 9M20 7.5l-16 9"],
  ["monster creature beast", "M4 3l4 4h8l4-4v11a8 7 0 0 1-16 0zM8 12l2 1M16 12l-2 1M10 17h4"],
  ["spell magic", "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z"],
  ["crystal gem", "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11"],
  ["funding money coin treasure", "M20 7c0 4-16 4-16 0s16-4 16 0v10c0 4-16 4-16 0V7M4 12c0 4 16 4 16 0"],
  ["investment income", "M3 18l6-7 4 4 8-9M15 6h6v6"],
  ["action event", "M13 2L5 14h6l-1 8 9-12h-6z"],
];
const SHORT_NAME = 3;
const PICTURE_OF = new Map(PICTURES.flatMap(([words, path]) => words.split(" ").map((word) => [word, path])));

/** The last word is the noun, as in `red photo`. */
export function pictureOf(kind) {
  const path = PICTURE_OF.get(kind.toLowerCase().split(" ").at(-1));
  return path && el("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, el("path", { d: path }));
}

/** A name as short as `10♥` is its own emblem. */
export function emblemOf({ kind, name }) {
  if (!kind && name.length <= SHORT_NAME) return el("span.emblem.whole", { "aria-hidden": "true", "data-letter": name });
  const letter = [...(kind?.split(" ").at(-1) || name)][0].toUpperCase();
  return el("span.emblem", { "aria-hidden": "true", "data-letter": letter }, pictureOf(kind ?? ""));
}
