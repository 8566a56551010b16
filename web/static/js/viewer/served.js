// The viewer as the web app serves it: it follows a live match, and can correct one.
import { amendmentsOf, disputeLink, drawCorrections, offerAmendments } from "../amending.js";
import { byId, el, redraw } from "../dom.js";
import { keepLooking, newerThan, onReach } from "../server.js";
import { openSheet } from "../sheet.js";
import { setPictures } from "../table/cards.js";
import { Viewer } from "./viewer.js";

const FIRST_CHOICES = ["Note", "Fix", "Insert", "Restore"];
const UNREACHED = "The recorder is out of reach, so this may be out of date.";

const urls = byId("match").dataset;
const photoSource = (digest) => urls.photo.replace("DIGEST", digest);
setPictures(photoSource);
const viewer = new Viewer(JSON.parse(byId("match").textContent), { photoSource, onShow: drawActions });
onReach((reached) => showStale(reached ? "" : UNREACHED));
keepLooking(follow);

async function follow() {
  const match = await newerThan(viewer.match, urls.frames, {}, ({ message }) => showStale(`This may be out of date. ${message}`));
  if (match) viewer.update(match);
}

function showStale(reason) {
  if (byId("stale").textContent !== reason) byId("stale").textContent = reason;
  byId("outcome").classList.toggle("stale", Boolean(reason));
}

function drawActions({ match, index, pause }) {
  const move = match.frames[index];
  const record = { urls, players: match.players, head: match.head, onStored: follow };
  const drawOne = ({ name }) => {
    const onclick = () => (pause(), offerAmendments(match.frames, index, record, name));
    return el("button.button.small", { "data-id": name, onclick }, name);
  };
  const amendments = amendmentsOf(match.frames, index).filter(({ name }) => FIRST_CHOICES.includes(name));
  const link = el("button.button.small", { "data-id": "link", onclick: () => showLink(move) }, "Link");
  redraw(byId("actions"), amendments.map(drawOne), disputeLink(move, urls), link);
  byId("caption").append(drawCorrections(move, record) || "");
}

// A phone on plain http has no clipboard API, so the link is shown, ready to copy.
function showLink({ event }) {
  const box = el("input", { readonly: "", value: new URL(`${urls.page}#${event}`, location.href) });
  openSheet(`A link to move ${event}`, el("label.field", el("span", "Copy this address"), box));
  box.focus();
  box.select();
}
