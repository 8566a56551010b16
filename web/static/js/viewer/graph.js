// The score graph, with a line at the move in sight. A click or a drag goes to a move.
import { el, redraw, seatClass } from "../dom.js";
import { isViolation } from "../moves.js";

/** Returns a function that moves the line to a frame. */
export function drawGraph(root, { graph, frames }, go) {
  const inForce = frames.flatMap((frame, index) => (frame.struck ? [] : [index]));
  const mark = el("path.graph-mark");
  const lines = graph.lines.map(({ seat, path }) => el("path.graph-line", { class: seatClass(seat), d: path }));
  const areas = graph.lines.map(({ seat, path }) => el("path.graph-area", { class: seatClass(seat), d: `${path}V100H${parseInt(path.slice(1))}Z` }));
  const rounds = graph.rounds.map((x) => el("path.graph-round", { d: `M${x} 0V100` }));
  const flags = inForce.map((index, x) => isFlagged(frames[index]) && el("path.graph-flag", { d: `M${x} 100v0` }));

  function seek({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const x = Math.round(((clientX - left) / width) * graph.width);
    go(inForce[Math.max(0, Math.min(x, inForce.length - 1))]);
  }

  const box = {
    viewBox: `0 0 ${graph.width} 100`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
    onclick: seek,
    onpointermove: (event) => event.buttons === 1 && seek(event),
  };
  const key = ({ name, seat, final }) => el("span.graph-key", { class: seatClass(seat) }, name, " ", el("b", final));
  redraw(
    root,
    el("div.graph-scale", { "aria-hidden": "true" }, el("span", graph.top), el("span", graph.bottom)),
    el("svg", box, lines, areas, rounds, flags, mark),
    el("figcaption", el("span.spoken", "The score, move by move. At the end:"), graph.lines.map(key), graph.lowest_wins && el("span.muted", "lowest wins")),
  );
  return (index) => mark.setAttribute("d", `M${inForce.findLastIndex((each) => each <= index)} 0V100`);
}

const isFlagged = (move) => Boolean(move.disputed) || isViolation(move);
