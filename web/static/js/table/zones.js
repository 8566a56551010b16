// A zone is drawn spread out, as a ladder or as a stack, with a mark on what the move changed.
import { el, signed } from "../dom.js";
import { drawBack, drawCard, showCards } from "./cards.js";
import { emblemOf } from "./emblems.js";
import { tintOfFace } from "./tints.js";

const MOST_SPREAD = 30;
const MOST_BACKS = 6;

const sizeOf = (zone) => zone.faces.reduce((sum, face) => sum + (face.copies ?? 1), zone.backs ?? 0);

/** A player's zone of nothing but backs, such as a hand, takes no more room than a pile. */
export const isStack = (zone) => zone.layout === "pile" || (zone.seat !== null && !zone.faces.length && zone.backs !== 0);

export function drawZone(zone, scene) {
  const { before } = scene;
  const was = before ? (before.zones.find(({ key }) => key === zone.key) ?? { faces: [], backs: 0 }) : zone;
  const gain = zone.backs === null || was.backs === null ? 0 : sizeOf(zone) - sizeOf(was);
  const change = gain !== 0 && zone.layout !== "ladder" && el("span.gain", signed(gain));
  if (isStack(zone)) return drawStack(zone, change, scene);

  const earlier = new Map(was.faces.map((face) => [face.key, face]));
  const faces = zone.faces.slice(-MOST_SPREAD);
  const cards = faces.map((face) =>
    drawCard(face, {
      id: `${zone.key} ${face.key}`,
      changed: isNews(face, earlier.get(face.key)),
      labels: scene.labels,
      handling: scene.handlingOf?.(zone, face),
    }),
  );
  const more = zone.faces.length - faces.length;
  const isEmpty = !faces.length && zone.backs === 0;
  return el(
    "div.zone",
    { class: [zone.layout, isEmpty && "empty"], role: "group", "aria-label": nameOf(zone, scene) },
    el("span.zone-label", zone.label, change),
    el(
      "div.cards",
      more > 0 && el("button.slot", { onclick: () => showZone(zone, scene) }, `${more} more`),
      cards,
      drawBacks(zone),
      isEmpty && el("span.slot"),
    ),
  );
}

/** A card that only shifted along, or lost a mark, is not what the move was about. */
function isNews(face, was) {
  if (!was) return true;
  const isMarked = face.marks?.some((mark) => !was.marks?.includes(mark));
  return isMarked || face.copies !== was.copies || face.name !== was.name || String(face.numbers) !== String(was.numbers);
}

function drawBacks({ seat, backs }) {
  if (backs === 0) return [];
  if (seat !== null || backs === null || backs > MOST_BACKS) return drawBack(backs);
  const blanks = Array.from({ length: backs }, () => el("span.back"));
  return [blanks, el("span.spoken", `${backs} face down`)];
}

function drawStack(zone, change, scene) {
  const top = zone.faces.at(-1);
  const size = sizeOf(zone);
  const count = zone.backs === null ? (size ? `${size}+` : "?") : size;
  const look = top ? "face-up" : zone.backs === 0 ? "bare" : "face-down";
  const attributes = {
    class: [look, change && "changed", zone.layout !== "pile" && "fanned"],
    "--tint": top ? tintOfFace(top) : "",
    "data-id": zone.key,
    onclick: top && (() => showZone(zone, scene)),
  };
  return el(
    top ? "button.pile" : "div.pile",
    attributes,
    el("span.pile-cards", top && el("span.card-art", emblemOf(top)), el("b", count), change),
    el("span.pile-label", zone.label),
  );
}

const nameOf = ({ seat, label }, { players }) => (seat === null ? label : `${players[seat]}: ${label}`);

const showZone = (zone, scene) =>
  showCards(nameOf(zone, scene), zone.faces, zone.backs, (face) => scene.handlingOf?.(zone, face).moves);
