// The form: it joins the table, the offers, the text box and the outbox.
import { offerAmendments } from "../amending.js";
import { byId, el, redraw, withCode } from "../dom.js";
import { drawTurns } from "../moves.js";
import { keepLooking, newerThan, onReach } from "../server.js";
import { setPictures } from "../table/cards.js";
import { positionsOf } from "../table/positions.js";
import { drawTable, refit, refitOnResize, revealChange, revealMover } from "../table/table.js";
import { reserveTints } from "../table/tints.js";
import { photograph } from "./camera.js";
import { Choices } from "./choices.js";
import { ignoreDoubleTaps } from "./double_tap.js";
import { cardHandling, counterButtons } from "./handling.js";
import { drawTypedMoves, openRating } from "./more.js";
import { drawJustStored, drawLatest, drawMissed, drawStored, drawWaiting } from "./news.js";
import { drawFiled, drawMovers, drawProgress, drawTabs, revealTab } from "./offers.js";
import { Outbox } from "./outbox.js";
import { Picker } from "./picker.js";
import { changeInPlace, drawQuestion, drawReason, drawUnfinished } from "./question.js";
import { MORE } from "./tabs.js";
import { TextBox } from "./text_box.js";

const OUT_OF_REACH = "No connection, so the table may be out of date. What you log is kept, and sent later.";
const UNDO = "undo";

const { identity, ...urls } = byId("match").dataset;
const served = JSON.parse(byId("match").textContent);
let match, position, before;
/** The fingerprint of the last event that this phone has shown or stored, and the answer that stored it. */
let [seen, lastStored] = [served.fingerprint, null];
/** Why the table can't be trusted to be current. */
let cutOff = "";
/** A tapped line that went into the text box to be changed. The next tapped move replaces it. */
let lent = null;
/** The question that is on the screen. */
let asked = null;

const lastSeen = () => seen;
const box = new TextBox(identity, urls.completions, lastSeen);
const picker = new Picker(identity, { lastSeen, onChange: drawMoves, onLine: logTapped });
const choices = new Choices(identity, picker, () =>
  photograph(urls.pictures, (words) => tell(words && el("p.notice", withCode(words)))),
);
const outbox = new Outbox(urls, identity, { onChange: drawDock, onStored, onRefused });

// A reload must find this match, even if its name has passed to another.
history.replaceState(null, "", byId("entry").action);
setPictures((digest) => urls.photo.replace("DIGEST", digest));
adopt(served, true);
revealMover(byId("table"));
ignoreDoubleTaps(document.querySelector("main"));
refitOnResize(byId("table"));
byId("entry").onsubmit = onSubmit;
byId("rate").onclick = () => openRating({ identity, players: match.players, remark: (line) => outbox.add({ line }) });
onReach((isInReach) => showCutOff(isInReach ? "" : OUT_OF_REACH));
outbox.send();
keepLooking(() => outbox.send().then(refresh));

function onSubmit(event) {
  event.preventDefault();
  const tapped = event.submitter?.value;
  if (tapped === UNDO) undo();
  else if (tapped) picker.afterDraft(() => logTapped(tapped));
  else if (box.text) picker.afterDraft(logTyped);
}

function logTyped() {
  const { text: line, after } = box;
  box.fill("");
  if (line.toLowerCase() === UNDO) undo();
  else if (line) outbox.add({ line, after, wasTyped: true });
}

function logTapped(line, after = seen) {
  outbox.add({ line, after });
  if (box.text === lent) box.fill("");
}

/** Takes back the last thing done at this phone: a pick, a line that still waits, or else the last move that it shows. */
function undo() {
  if (picker.draft) return picker.takeBack();
  const last = outbox.lines.at(-1);
  if (!last || last.line === UNDO) return outbox.add({ line: UNDO, after: seen });
  outbox.drop([last]);
  tell(el("p.notice.good", el("b", `Undone: ${last.line}.`)));
}

function onStored(answer) {
  const last = match.moves.findLast(({ struck, note }) => !struck && !note);
  const isUndo = answer.events[0].text === UNDO && answer.follows === match.fingerprint && last;
  if (answer.follows === seen) [seen, lastStored] = [answer.fingerprint, answer];
  box.followOwn(answer);
  picker.followOwn(answer);
  tell(drawStored(answer, isUndo ? `Undone: ${last.text}.` : null));
  refresh();
}

/** A typed line that can't be read goes straight back into the box. */
function onRefused({ outcome, lines }) {
  tell();
  if (outcome === "unreadable" && lines[0].wasTyped && canGoBack()) change();
  refresh();
}

function canGoBack() {
  return outbox.lines.length === 1 && !box.text;
}

function change() {
  const [first] = outbox.lines;
  if (!canGoBack()) return changeInPlace(outbox, first);
  tell(drawReason(outbox.refusal));
  lent = first.wasTyped ? null : first.line;
  box.fill(first.line, { focus: first.wasTyped });
  outbox.drop([first]);
}

async function refresh() {
  // While lines wait, the table stays as it was when they were tapped, since the next will follow them.
  const isSettled = () => outbox.refusal || outbox.isEmpty;
  const [known, after] = [match, seen];
  const newer = isSettled() && (await newerThan(known, urls.offers, { after }, showCutOff));
  if (!newer || !isSettled() || match !== known || seen !== after) return;
  if (newer.missed.length && !outbox.refusal) tell(drawMissed(newer.missed));
  adopt(newer, newer.fingerprint === seen);
  if (outbox.refusal?.outcome === "stale" && outbox.refusal.over !== seen) outbox.retry([]);
}

/** Another phone's move scrolls nothing, so that no button slips from under a thumb. */
function adopt(newer, isOwn) {
  const offers = newer.offers.map((offer) => ({ ...offer, picks: offer.picks.map((index) => newer.picks[index]) }));
  const columns = newer.columns.map(([heading, cells]) => [heading, new Map(Object.entries(cells))]);
  match = { ...newer, offers, columns };
  seen = match.fingerprint;
  [before, position] = [0, 1].map(positionsOf(match));
  reserveTints([...match.faces, ...match.picks.flatMap((pick) => pick.choices.filter(({ tint }) => tint))]);
  picker.setOffers(match);
  byId("ratings").textContent = match.ratings.map(([player, rating]) => `${player} ${rating}/5`).join(" · ");
  drawMoveList();
  drawMoves();
  if (isOwn) revealChange(byId("table"));
}

function drawMoveList() {
  const list = byId("moves");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 2;
  const drawLink = ({ event }, index) => el("button", { "data-id": event, onclick: () => amendMove(index) });
  redraw(list, drawTurns(match.moves, match.players, drawLink));
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

function amendMove(index) {
  const after = seen;
  const sendLater = ({ line, key, isNote }) => outbox.add({ line, key, after: isNote ? undefined : after, unanswered: true });
  offerAmendments(match.moves, index, { urls, players: match.players, head: match.head, onStored, sendLater });
}

function drawMoves() {
  const { open } = picker;
  const { players } = match;
  const typedMoves = open === MORE && drawTypedMoves(match.typed_moves, { identity, urls, players, log: logFromSheet });
  redraw(byId("movers"), drawMovers(picker, players));
  redraw(byId("tabs"), drawTabs(picker));
  choices.draw(match.columns, open.offers ? null : el("div.chips", typedMoves, drawFiled(picker)));
  revealTab(byId("tabs"));
  drawDock();
  drawTable(byId("table"), {
    players,
    scoreName: match.score_name,
    position: { ...position, to_move: toMove() },
    before,
    handlingOf: cardHandling(picker),
    stepperOf: counterButtons(match.offers, logTapped),
  });
}

/** The header and the table name the player whom the buttons would log. */
function toMove() {
  return position.to_move !== null && picker.who ? match.players.indexOf(picker.who) : position.to_move;
}

function logFromSheet(line) {
  picker.afterDraft(() => {
    outbox.add({ line, after: seen, wasTyped: true });
    picker.show(null);
  });
}

function drawDock() {
  const { refusal, lines } = outbox;
  const question = refusal ?? picker.unfinished;
  const progress = !question && picker.draft && drawProgress(picker);
  const waiting = lines.length > 0 && drawWaiting(outbox, !cutOff, (unsent) => changeInPlace(outbox, unsent));
  const latest = () => (seen === match.fingerprint ? drawLatest(match, amendMove) : drawJustStored(lastStored));
  redraw(byId("latest"), waiting, progress || (!waiting && latest()));
  if (waiting) waiting.scrollTop = waiting.scrollHeight;
  const mover = cutOff && waiting ? "not up to date" : toMove() !== null && `${match.players[toMove()]} to move`;
  byId("status").textContent = byId("result").textContent = [match.progress, mover].filter(Boolean).join(" · ");
  byId("ending").hidden = match.status === "in_progress" || Boolean(question);
  byId("end-turn").hidden = !match.takes_end;
  byId("offers").hidden = byId("end-turn").disabled = Boolean(question);
  byId("table").classList.toggle("paused", Boolean(question));
  if (question === asked) return;
  asked = question;
  redraw(byId("question"), refusal ? drawQuestion(outbox, change, urls.suggestions) : question && drawUnfinished(picker));
  if (!question) refit(byId("table"));
}

function showCutOff(why) {
  if (why === cutOff) return;
  cutOff = why;
  redraw(byId("offline"), why && withCode(why));
  byId("offline").hidden = !why;
  document.body.classList.toggle("cut-off", Boolean(why));
  drawDock();
  if (!why) refit(byId("table"));
}

function tell(...news) {
  const said = news.flat(3).filter(Boolean);
  const dismiss = el("button.dismiss", { "aria-label": "Dismiss", onclick: () => tell() }, "×");
  redraw(byId("news"), said, said.length > 0 && dismiss);
}
