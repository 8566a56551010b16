// The form: it joins the table, the offers, the text box and the outbox.
import { offerAmendments } from "../amending.js";
import { byId, el, redraw } from "../dom.js";
import { drawTurns } from "../moves.js";
import { keepLooking, newerThan } from "../server.js";
import { positionsOf } from "../table/positions.js";
import { drawTable, refitOnResize, revealChange } from "../table/table.js";
import { reserveTints } from "../table/tints.js";
import { ignoreDoubleTaps } from "./double_tap.js";
import { drawHint, drawLatest, drawMissed, drawStored, drawWaiting } from "./news.js";
import { drawChoices, drawProgress, drawTabs, revealTab } from "./offers.js";
import { Outbox } from "./outbox.js";
import { Picker } from "./picker.js";
import { changeInPlace, drawQuestion, drawReason } from "./question.js";
import { TextBox } from "./text_box.js";

const { identity, ...urls } = byId("match").dataset;
let match, position, before;
/** The last event that the person at this phone can be taken to have seen. */
let seen = 0;
/** A tapped line that went into the text box to be changed. The next tapped move replaces it. */
let lent = null;

const box = new TextBox(identity, urls.completions, catchUp);
const picker = new Picker({ onChange: drawMoves, onLine: logTapped });
const outbox = new Outbox(urls.append, identity, { onChange: drawSending, onStored, onRefused });

adopt(JSON.parse(byId("match").textContent));
seen = match.head;
ignoreDoubleTaps(document.querySelector("main"));
refitOnResize(byId("table"));
byId("entry").onsubmit = onSubmit;
outbox.send();
keepLooking(() => outbox.send().then(refresh));

function onSubmit(event) {
  event.preventDefault();
  const tapped = event.submitter?.value;
  if (tapped === "undo" && outbox.refusal && outbox.lines.length === 1) return outbox.drop();
  if (tapped) return logTapped(tapped);
  if (!box.text) return;
  outbox.add(box.text, seen, true);
  box.fill("");
}

function logTapped(line) {
  outbox.add(line, seen, false);
  if (box.text === lent) box.fill("");
}

function onStored(answer) {
  const last = match.moves.findLast(({ struck, note }) => !struck && !note);
  const undone = answer.events[0].text === "undo" && match.head === answer.head - 1 && last;
  seen = Math.max(seen, answer.head);
  tell(drawStored(answer, undone ? `Undone: ${last.text}.` : null));
  refresh();
}

/** A typed line that can't be read, or that came too late, goes straight back into the box. */
function onRefused(answer) {
  seen = Math.max(seen, answer.head ?? 0);
  tell();
  if (["unreadable", "stale"].includes(answer.outcome) && outbox.lines[0].wasTyped && canGoBack()) change();
  refresh();
}

function canGoBack() {
  return outbox.lines.length === 1 && !box.text;
}

function change() {
  if (!canGoBack()) return changeInPlace(outbox);
  const { line, wasTyped } = outbox.lines[0];
  tell(drawReason(outbox.refusal));
  lent = wasTyped ? null : line;
  box.fill(line, { focus: wasTyped });
  outbox.drop();
}

async function refresh() {
  // Until its answer is in, this phone's own line would look like somebody else's.
  const isSettled = () => outbox.refusal || !outbox.lines.length;
  const newer = isSettled() && (await newerThan(match, urls.offers, { after: seen }));
  if (!newer || !isSettled() || newer.head <= match.head) return;
  const missed = newer.missed.filter(({ event }) => event > seen);
  if (missed.length) tell(drawMissed(missed));
  adopt(newer);
}

/** A move that was begun before others came in is sent as of then, so that the server asks first. */
function catchUp() {
  if (!box.text && !picker.begun) seen = Math.max(seen, match.head);
}

function adopt(newer) {
  match = newer;
  const positionAt = positionsOf(match);
  [before, position] = [positionAt(0), positionAt(1)];
  const choices = match.offers.flatMap(({ picks }) => picks.flatMap((pick) => pick.choices));
  reserveTints([...match.faces, ...choices]);
  picker.setOffers(match.offers);
  const drawLink = ({ event }, index) => el("button", { "data-id": event, onclick: () => amendMove(index) });
  redraw(byId("moves"), drawTurns(match.moves, match.players, drawLink));
  byId("status").textContent = byId("result").textContent = match.status_line;
  drawMoves();
  revealChange(byId("table"));
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

function amendMove(index) {
  offerAmendments(match.moves, index, { urls, head: match.head, onStored });
}

function drawMoves() {
  catchUp();
  const stepperOf = (seat, counter) => {
    const stepper = match.steppers.find((it) => it.seat === seat && it.counter === counter);
    return stepper && { ...stepper, send: logTapped };
  };
  const tapOn = (zone, face) => picker.tapOn(zone, face);
  redraw(byId("tabs"), drawTabs(picker));
  redraw(byId("choices"), drawChoices(picker, match.starters, startLine));
  revealTab(byId("tabs"));
  if (!picker.begun) byId("choices").scrollTop = 0;
  drawDock();
  drawTable(byId("table"), { players: match.players, scoreName: match.score_name, position, before, tapOn, stepperOf });
}

function startLine({ text, hint }) {
  tell(hint && drawHint(hint));
  box.fill(text, { focus: true });
}

function drawSending() {
  drawDock();
  redraw(byId("question"), outbox.refusal && drawQuestion(outbox, change, urls.suggestions));
}

function drawDock() {
  const { refusal, lines } = outbox;
  const progress = !refusal && picker.begun && el("div.progress", drawProgress(picker));
  redraw(byId("latest"), lines.length > 0 && drawWaiting(outbox), progress || (!lines.length && drawLatest(match, amendMove)));
  byId("ending").hidden = match.status === "in_progress";
  byId("offers").hidden = byId("table").inert = byId("end-turn").disabled = Boolean(refusal);
}

function tell(...news) {
  const said = news.flat(3).filter(Boolean);
  const dismiss = el("button.dismiss", { "aria-label": "Dismiss", onclick: () => tell() }, "×");
  redraw(byId("news"), said, said.length > 0 && dismiss);
}
