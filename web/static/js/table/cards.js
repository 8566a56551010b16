// Cards, face up and face down.
import { el } from "../dom.js";
import { closingSheet, openSheet } from "../sheet.js";
import { emblemOf } from "./emblems.js";
import { tintOfFace, weaveOfFace } from "./tints.js";

const LETTERS_THAT_FIT = 15;

let pictureAt = () => null;

/** `source` gives the address of a picture from its digest, or nothing where the page has no such picture. */
export const setPictures = (source) => (pictureAt = source);

/** A picture that fails to load gives way to what lies beneath it. */
export function drawPicture(digest) {
  const src = digest && pictureAt(digest);
  return (
    Boolean(src) &&
    el("img.picture", { src, alt: "", loading: "lazy", draggable: "false", onerror: ({ target }) => target.remove() })
  );
}

/**
 * A tap on a card shows it close up, with the `moves` that the form offers on it. Its likeliest move is a
 * `button` beneath it. Only in the middle of a move does a tap on the card itself `pick` it.
 * Each of these is a `label`, whether it `fits`, and what to do: `act`.
 */
export function drawCard(face, { id, changed, labels, handling: { moves, button, pick, chosen } = {} }) {
  const lookCloser = () => showCards(face.name, [face], 0, () => moves);
  const attributes = {
    class: [changed && "changed", pick && (pick.fits ? "offered" : "dimmed")],
    "--tint": tintOfFace(face),
    "data-id": id,
    "aria-pressed": Boolean(pick) && String(chosen),
    title: [face.name, face.kind, face.text].filter(Boolean).join("\n"),
    onclick: pick?.act ?? lookCloser,
  };
  const card = el("button.card", attributes, printedOn(face, labels));
  if (!button) return card;
  const named = {
    class: !button.fits && "dimmed",
    "aria-label": `${button.label}: ${face.name}`,
    "data-id": `do ${id}`,
    onclick: button.act,
  };
  return el("div.handled", card, el("button.card-move", named, button.label));
}

/** For each label of a number on these faces, its shortest start that no other label has. */
export function shortLabels(faces) {
  const labels = [...new Set(faces.flatMap(({ numbers = [] }) => numbers.map(([label]) => label)))];
  const shortened = (label) => {
    const others = labels.filter((other) => other !== label).map((other) => other.toLowerCase());
    let length = 1;
    while (length < label.length && others.some((other) => other.startsWith(label.slice(0, length).toLowerCase()))) length++;
    return label.slice(0, length);
  };
  return new Map(labels.map((label) => [label, shortened(label)]));
}

function printedOn(face, labels) {
  const { name, kind, numbers, marks, copies, picture } = face;
  const longestWord = Math.max(...name.split(/[ -]/).map((word) => word.length));
  const isCrowded = labels && numbers?.map(([label]) => label).join("").length > LETTERS_THAT_FIT;
  const drawNumber = ([label, value]) =>
    el("span", el("small", { "data-short": labels?.get(label) }, el("span", label)), el("b", value));
  return [
    el("span.card-art", { class: weaveOfFace(face) }, emblemOf(face), drawPicture(picture)),
    el("span.card-name", { "--letters": longestWord }, name),
    Boolean(kind) && !name.toLowerCase().endsWith(kind.toLowerCase()) && el("span.card-kind", kind),
    numbers && el("span.card-numbers", { class: isCrowded && "crowded" }, numbers.map(drawNumber)),
    marks &&
      el(
        "span.card-marks",
        marks.map((mark) => el("span", mark)),
      ),
    copies > 1 && el("span.card-copies", `×${copies}`),
  ];
}

/** `count` is null where nobody knows it. */
export const drawBack = (count) =>
  el("span.back", el("b", count ?? "?"), el("span.spoken", count === null ? " number unknown" : " face down"));

export function showCards(title, faces, backs, movesOn) {
  const drawMove = ({ label, fits, act }) => el("button.chip", { class: !fits && "dimmed", onclick: closingSheet(act) }, label);
  const closeUp = (face) => {
    const moves = movesOn(face) ?? [];
    const card = el("div.card", { "--tint": tintOfFace(face) }, printedOn(face));
    return el("li", card, face.text && el("p.card-text", face.text), moves.length > 0 && el("div.chips", moves.map(drawMove)));
  };
  openSheet(title, el("ul.close-ups", faces.map(closeUp), backs !== 0 && el("li", drawBack(backs))));
}
