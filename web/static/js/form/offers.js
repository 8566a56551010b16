// The row of tabs, the row of players above it, and the line that the taps have made so far.
import { el, seatClass } from "../dom.js";
import { isWhole, MORE } from "./tabs.js";

export function drawMovers(picker, players) {
  const drawOne = (player) => {
    const attributes = {
      "data-id": `mover ${player}`,
      "aria-pressed": String(player === picker.who),
      onclick: () => picker.switchTo(player),
    };
    return el("button.tab", attributes, el("span.player", { class: seatClass(players.indexOf(player)) }, player));
  };
  return picker.movers.length > 1 && players.filter((player) => picker.movers.includes(player)).map(drawOne);
}

export function drawTabs(picker) {
  const { open } = picker;
  const drawGroup = (name) =>
    el(
      "button.tab",
      { "data-id": `tab ${name}`, "aria-pressed": String([open, open.group].includes(name)), onclick: () => picker.show(name) },
      name,
    );
  const groups = new Set(picker.tabs.map(({ group }) => group).filter((group) => group && group !== MORE));
  return [
    picker.tabs.filter(({ group }) => !group).map((tab) => drawTab("button.tab", tab, picker)),
    [...groups, MORE].map(drawGroup),
  ];
}

/** The tabs that are filed in the open group. */
export const drawFiled = (picker) =>
  picker.tabs.filter(({ group }) => group === picker.open).map((tab) => drawTab("button.chip", tab, picker));

function drawTab(selector, tab, picker) {
  const [offer] = tab.offers;
  const attributes = isWhole(tab)
    ? { class: ["whole", !offer.fits && "dimmed"], title: offer.reason || null, onclick: () => picker.make(offer) }
    : { "aria-pressed": String(tab.id === picker.open.id), onclick: () => picker.show(tab.id) };
  return el(selector, { "data-id": `tab ${tab.id}`, ...attributes }, tab.label);
}

/** On a phone the tabs are one row that scrolls sideways. */
export function revealTab(tabs) {
  const [open, row] = [tabs.querySelector("[aria-pressed=true]"), tabs].map((it) => it?.getBoundingClientRect());
  if (open && (open.left < row.left || open.right > row.right)) tabs.scrollLeft += open.left - row.left - row.width / 4;
}

/** Where several may be picked, this has the button that logs the line. */
export function drawProgress(picker) {
  return el(
    "div.progress",
    el("span.words", picker.line),
    el("button.button.small", { onclick: () => picker.cancel() }, "Cancel"),
    picker.isComplete && el("button.button.small.primary", { "data-id": "confirm", onclick: () => picker.confirm() }, "Log it"),
  );
}
