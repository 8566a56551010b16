// Cards, face up and face down.
import { el } from "../dom.js";
import { openSheet } from "../sheet.js";
import { emblemOf } from "./emblems.js";
import { tintOfFace, weaveOfFace } from "./tints.js";

/** `tap` is what the form offers on this card. Without one, a tap shows the card close up. */
export function drawCard(face, { id, changed, tap } = {}) {
  const lookCloser = () => showCards(face.name, [face]);
  const attributes = {
    class: [changed && "changed", tap && (tap.fits ? "offered" : "dimmed")],
    "--tint": tintOfFace(face),
    "data-id": id,
    "aria-pressed": tap && String(tap.chosen),
    title: [face.name, face.kind, face.text].filter(Boolean).join("\n"),
    onclick: tap?.choose ?? lookCloser,
    oncontextmenu: tap && ((event) => (event.preventDefault(), lookCloser())),
  };
  return el("button.card", attributes, printedOn(face));
}

function printedOn(face) {
  const { name, kind, numbers, marks, copies } = face;
  const longestWord = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return [
    el("span.card-art", { class: weaveOfFace(face) }, emblemOf(face)),
    el("span.card-name", { "--letters": longestWord }, name),
    kind && !name.toLowerCase().endsWith(kind.toLowerCase()) && el("span.card-kind", kind),
    numbers && el("span.card-numbers", numbers.map(([label, value]) => el("span", el("small", label), el("b", value)))),
    marks && el("span.card-marks", marks.map((mark) => el("span", { class: mark.includes("damage") && "hurt" }, mark))),
    copies > 1 && el("span.card-copies", `×${copies}`),
  ];
}

/** `count` is null where nobody knows it. */
export const drawBack = (count) =>
  el("span.back", el("b", count ?? "?"), el("span.spoken", count === null ? " number unknown" : " face down"));

export function showCards(title, faces, backs = 0) {
  const closeUp = (face) => el("div.card", { "--tint": tintOfFace(face) }, printedOn(face));
  const withText = (face) => el("li", closeUp(face), face.text && el("p.card-text", face.text));
  openSheet(title, el("ul.close-ups", faces.map(withText), backs !== 0 && el("li", drawBack(backs))));
}
