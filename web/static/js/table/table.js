// The whole table. A scene holds `players`, `scoreName`, the `position` and the one `before` the move.
// The viewer adds `sumOf` and `explain` for the scores; the form adds `handlingOf` for the cards, and `stepperOf`.
import { el, redraw, seatClass, showPoints, signed } from "../dom.js";
import { shortLabels } from "./cards.js";
import { drawZone, isStack } from "./zones.js";

const MARGIN = 20;
const SIZES = ["snug", "tight"];
const SHORT_COUNTER = 14;

export function drawTable(root, scene) {
  scene = { ...scene, labels: shortLabels(scene.position.zones.flatMap(({ faces }) => faces)) };
  const seats = scene.position.scores.map((_, seat) => drawSeat(seat, scene));
  const middle = drawMiddle(scene);
  const facing = seats.length === 2;
  root.classList.toggle("facing", facing);
  redraw(root, facing ? [seats[1], middle, seats[0]] : [middle, seats]);
  fit(root);
}

/**
 * Cards get smaller until the table fits. They don't grow back, or each step would rearrange them.
 * A table with a max-height lends some of it out at times, and is fitted to the whole.
 */
function fit(root) {
  const room = parseFloat(getComputedStyle(root).maxHeight) || root.clientHeight;
  for (const size of SIZES) if (root.scrollHeight > room + 1) root.classList.add(size);
}

/** For when the table has got room back. */
export function refit(root) {
  root.classList.remove(...SIZES);
  fit(root);
}

/** A phone was turned, or its keyboard closed. */
export const refitOnResize = (root) => addEventListener("resize", () => refit(root));

/** Scrolls a table that is still too tall, so that what the move changed is in sight. */
export const revealChange = (root) =>
  reveal(root, root.querySelector(".card.changed, .score.changed, .counter.changed") ?? root.querySelector(".lit"));

/** A player who logs their own counters needs their seat in sight. */
export const revealMover = (root) => reveal(root, root.querySelector(".lit:has(.step)"));

function reveal(root, shown) {
  if (!shown) return;
  const [part, whole] = [shown.getBoundingClientRect(), root.getBoundingClientRect()];
  root.scrollTop += Math.min(0, part.top - whole.top - MARGIN) || Math.max(0, part.bottom - whole.bottom + MARGIN);
}

function drawMiddle(scene) {
  const [counters, spread, stacks] = belongingsOf(null, scene);
  const teams =
    scene.position.teams.length > 0 &&
    el(
      "div.teams",
      scene.position.teams.map((team) => drawTeam(team, scene)),
    );
  const score = scene.position.hasOneScore && el("div.plaque", drawScore(null, scene));
  return (score || teams || counters || spread || stacks) && el("div.middle", score, teams, counters, spread, stacks);
}

function drawTeam({ name, seats }, { position, before }) {
  const total = ({ scores }) => seats.reduce((sum, seat) => sum + (scores[seat] ?? 0), 0);
  const changed = before && total(before) !== total(position);
  return el("div.counter.team", { class: changed && "changed" }, el("small", name), el("b", showPoints(total(position))));
}

function drawSeat(seat, scene) {
  const { position, players } = scene;
  const badge = position.winners.includes(seat) ? "wins" : position.to_move === seat && "to move";
  const hasLeft = position.left.includes(seat);
  const team = position.teams.find(({ seats }) => seats.includes(seat));
  const remarks = [team?.name, badge || (hasLeft && "has left")].filter(Boolean).join(" · ");
  const [counters, spread, stacks] = belongingsOf(seat, scene);
  return el(
    "section.seat",
    { class: [seatClass(seat), badge && "lit", hasLeft && "left"], "aria-label": players[seat] },
    el(
      "div.plaque",
      el("div.who", el("h2.player", players[seat]), remarks && el("span.turn-badge", remarks)),
      !position.hasOneScore && drawScore(seat, scene),
    ),
    counters,
    spread,
    stacks,
  );
}

function belongingsOf(seat, scene) {
  const own = (things) => things.filter((thing) => thing.seat === seat);
  const zones = own(scene.position.zones);
  const group = (selector, things, draw) =>
    things.length > 0 &&
    el(
      selector,
      things.map((it) => draw(it, scene)),
    );
  return [
    group("div.counters", own(scene.position.counters), drawCounter),
    group(
      "div.zones",
      zones.filter((zone) => !isStack(zone)),
      drawZone,
    ),
    group("div.tray", zones.filter(isStack), drawZone),
  ];
}

/** With no `owner` it is the whole table's, which every seat holds alike. */
function drawScore(owner, scene) {
  const seat = owner ?? 0;
  const points = scene.position.scores[seat];
  const gain = scene.before ? points - (scene.before.scores[seat] ?? points) : 0;
  const stepper = scene.stepperOf?.(owner, null);
  const score = el(
    scene.explain ? "button.score" : "div.score",
    { class: gain !== 0 && "changed", "data-id": `score ${seat}`, onclick: scene.explain?.bind(null, seat) },
    el("b", showPoints(points)),
    el("small", scene.sumOf?.(seat) || scene.scoreName),
    gain !== 0 && el("span.gain", signed(gain)),
  );
  return withSteps(score, stepper);
}

function drawCounter(counter, scene) {
  const changed = scene.before && !scene.before.counters.includes(counter);
  const isLong = counter.label.length + counter.value.length > SHORT_COUNTER;
  const drawn = el(
    "div.counter",
    { class: [changed && "changed", isLong && "long"] },
    el("small", counter.label),
    el("b", counter.value),
  );
  return withSteps(drawn, scene.stepperOf?.(counter.seat, counter.label));
}

function withSteps(number, stepper) {
  if (!stepper) return number;
  const step = (button, sign) =>
    button && el("button.step", { "aria-label": button.label, "data-id": button.label, onclick: button.act }, sign);
  return el("div.stepper", step(stepper.down, "−"), number, step(stepper.up, "+"));
}
