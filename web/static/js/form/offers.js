// The buttons of the moves on offer: a tab for each, and under the open one its choices.
import { el } from "../dom.js";
import { pictureOf } from "../table/emblems.js";
import { tintOf } from "../table/tints.js";
import { MORE } from "./picker.js";

// In a list that can be seen at once every choice keeps its place. In a longer one, those that fit come first.
const SEEN_AT_ONCE = 8;

export function drawTabs(picker) {
  const { offers, open } = picker;
  const tab = (it) => {
    const label = it.label ?? it;
    const isWholeMove = it.picks?.length === 0;
    const pressed = !isWholeMove && String(it === open || it === open.group);
    const attributes = { "data-id": `tab ${label}`, "aria-pressed": pressed, onclick: () => picker.choose(it) };
    return el(isWholeMove ? "button.tab.whole" : "button.tab", attributes, label);
  };
  return [...new Set([...offers.map((offer) => offer.group || offer), MORE])].map(tab);
}

/** On a phone the tabs are one row that scrolls sideways. */
export function revealTab(tabs) {
  const [open, row] = [tabs.querySelector("[aria-pressed=true]"), tabs].map((it) => it?.getBoundingClientRect());
  if (open && (open.left < row.left || open.right > row.right)) tabs.scrollLeft += open.left - row.left - row.width / 4;
}

/** `starters` are the beginnings of lines, and `startLine` puts one in the text box. */
export function drawChoices(picker, starters, startLine) {
  const { open } = picker;
  const chips = (things, onclick) =>
    el("div.chips", things.map((it) => el("button.chip", { "data-id": it.label, onclick: () => onclick(it) }, it.label)));
  if (open === MORE) return chips(starters, startLine);
  if (!open.picks) return chips(picker.offers.filter(({ group }) => group === open), (offer) => picker.choose(offer));
  return open.picks.map((pick, at) => drawPick(picker, pick, at));
}

function drawPick(picker, { prompt, choices, many }, at) {
  const { open, chosen } = picker;
  const drawChoice = (choice) => {
    const place = chosen[at].indexOf(choice.text) + 1;
    const attributes = {
      class: !choice.fits && "dimmed",
      "data-id": `${at} ${choice.text}`,
      "data-place": many && place > 0 && place,
      "aria-pressed": String(place > 0),
      onclick: () => picker.pick(open, at, choice),
    };
    const swatch = choice.tint ? el("span.swatch", { "--tint": tintOf(choice.tint) }) : pictureOf(choice.label);
    return el("button.chip", attributes, swatch, choice.label);
  };
  const ordered = choices.length > SEEN_AT_ONCE ? [...choices].sort((a, b) => b.fits - a.fits) : choices;
  const areWords = choices.length <= SEEN_AT_ONCE && choices.every(({ label }) => !label.includes(" "));
  return el(
    "div.pick",
    { role: "group", "aria-label": prompt },
    prompt !== open.label && el("span.prompt", prompt),
    el("div.chips", { class: areWords && open.picks.length > 1 && "tiles" }, ordered.map(drawChoice)),
  );
}

/** The line so far. Where several may be picked, this is the button that logs it. */
export function drawProgress(picker) {
  if (!picker.begun) return [];
  const confirm = { "data-id": "confirm", onclick: () => picker.confirm() };
  return [
    el("span.words", picker.line),
    el("button.button.small", { onclick: () => picker.reset() }, "Cancel"),
    picker.complete && el("button.button.small.primary", confirm, "Log it"),
  ];
}
