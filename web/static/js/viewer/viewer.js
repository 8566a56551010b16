// The viewer: a cursor over frames that the server has replayed. It asks the server for nothing.
import { byId, el, redraw } from "../dom.js";
import { drawTurns } from "../moves.js";
import { positionsOf } from "../table/positions.js";
import { drawTable, refitOnResize, revealChange } from "../table/table.js";
import { reserveTints } from "../table/tints.js";
import { ledgersOf, showLedger, sumOf } from "./arithmetic.js";
import { drawCaption } from "./caption.js";
import { bindControls } from "./controls.js";
import { drawGraph } from "./graph.js";
import { STEPS, indexOfEvent, lastStop, needsALook } from "./steps.js";

// Safari refuses a page that rewrites its address many times a second.
const ADDRESS_PAUSE = 120;
const LONG_LIST = 300;

export class Viewer {
  /** `photoSource` gives a photo's address. `onShow` lets a page add to what is shown of a move. */
  constructor(match, { photoSource, onShow = () => {} }) {
    Object.assign(this, { photoSource, onShow });
    this.pause = bindControls((name) => this.go(STEPS[name](this.match.frames, this.index)));
    this.#load(match);
    this.#show(this.#linked() ?? (match.status === "in_progress" ? lastStop(match.frames) : 0));
    addEventListener("hashchange", () => this.#jump(this.#linked()));
    refitOnResize(byId("table"));
    giveWay(byId("table"), byId("stepping"));
  }

  /** A match that went on. From its last move the viewer follows; from any other it keeps its place. */
  update(match) {
    const { frames } = this.match;
    const following = this.index === lastStop(frames);
    const { event } = frames[this.index];
    const { scrollTop } = byId("moves");
    const wasInSight = isInSight(this.links[this.index], byId("moves"));
    this.#load(match);
    byId("moves").scrollTop = scrollTop;
    // Whoever is reading the list keeps their place in it, unless that is at its end.
    this.#show(following ? lastStop(match.frames) : (indexOfEvent(match.frames, event) ?? 0), following && wasInSight);
    if (location.hash) this.#writeAddress();
  }

  go(index) {
    if (index === undefined || index === this.index) return false;
    this.#show(index);
    this.#writeAddress();
    return true;
  }

  #jump(index) {
    this.pause();
    this.go(index);
  }

  #linked() {
    return indexOfEvent(this.match.frames, Number(location.hash.slice(1)));
  }

  #writeAddress() {
    clearTimeout(this.addressTimer);
    const write = () => history.replaceState(null, "", `#${this.match.frames[this.index].event}`);
    this.addressTimer = setTimeout(write, ADDRESS_PAUSE);
  }

  #load(match) {
    this.match = match;
    reserveTints(match.faces);
    this.positionAt = positionsOf(match);
    this.ledgers = ledgersOf(match);
    this.markGraph = drawGraph(byId("graph"), match, (index) => this.#jump(index));
    this.links = [];
    const drawLink = ({ event }, index) => {
      const onclick = (click) => {
        if (click.ctrlKey || click.metaKey || click.shiftKey) return;
        click.preventDefault();
        this.#jump(index);
      };
      return (this.links[index] = el("a", { href: `#${event}`, "data-id": event, onclick }));
    };
    redraw(byId("moves"), drawTurns(match.frames, match.players, drawLink));
    byId("moves").classList.toggle("long", match.frames.length > LONG_LIST);
    const findings = match.frames.filter(needsALook).length;
    for (const button of document.querySelectorAll("[data-step=finding]")) button.hidden = !findings;
    document.querySelector("[data-step=next-round]").hidden = !match.graph.rounds.length;
    byId("no-findings").hidden = findings > 0;
    byId("finding-count").textContent = findings;
    byId("outcome").textContent = match.outcome;
    byId("outcome").classList.toggle("live", match.status === "in_progress");
  }

  #show(index, scrollsList = true) {
    const { match, ledgers } = this;
    this.links[this.index]?.removeAttribute("aria-current");
    this.links[index].setAttribute("aria-current", "step");
    this.index = index;
    this.markGraph(index);
    redraw(byId("caption"), drawCaption(match.frames[index], match, this.photoSource));
    this.onShow(this);
    drawTable(byId("table"), {
      players: match.players,
      scoreName: match.score_name,
      position: this.positionAt(index),
      before: index > 0 && this.positionAt(index - 1),
      sumOf: (seat) => sumOf(ledgers[seat], index),
      explain: (seat) => showLedger(match, seat, ledgers[seat], index),
    });
    revealChange(byId("table"));
    if (scrollsList) keepInSight(this.links[index], byId("moves"));
  }
}

/** On a phone a long caption takes its room from the table, and so covers none of it. */
function giveWay(table, stepping) {
  new ResizeObserver(() => {
    table.style.setProperty("--stepping", `${stepping.offsetHeight}px`);
    revealChange(table);
  }).observe(stepping);
}

function isInSight(link, list) {
  const [row, box] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  return row.bottom > box.top && row.top < box.bottom;
}

/** Scrolls the list alone. `scrollIntoView` would scroll the table off a phone's screen. */
function keepInSight(link, list) {
  const [row, box] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  const margin = box.height / 4;
  if (row.top < box.top + margin || row.bottom > box.bottom - margin) {
    list.scrollTop += row.top - box.top - (box.height - row.height) / 2;
  }
}
