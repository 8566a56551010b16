// The rules editor. The server checks the text as it is typed, and this browser keeps the draft.
import { byId, el, redraw } from "./dom.js";

const TYPING_PAUSE = 500;
const UNREACHED = "The recorder is out of reach, so this was not checked. Your text is kept.";

const form = byId("editor");
const [rules, cards] = [form.elements.rules, form.elements["card text"]];
const boxes = [rules, cards];
const draftKey = `rules ${form.getAttribute("action")}`;
const firstTexts = boxes.map((box) => box.defaultValue);
let timer;
let latest;

function keepDraft() {
  const isDraft = boxes.some((box, at) => box.value !== firstTexts[at]);
  try {
    if (isDraft) localStorage.setItem(draftKey, JSON.stringify(boxes.map((box) => box.value)));
    else localStorage.removeItem(draftKey);
    onbeforeunload = null;
  } catch {
    onbeforeunload = (event) => event.preventDefault(); // Storage is full or switched off.
  }
}

function keptDraft() {
  try {
    return JSON.parse(localStorage.getItem(draftKey));
  } catch {
    return null;
  }
}

function setTexts(texts) {
  boxes.forEach((box, at) => (box.value = texts[at]));
  keepDraft();
  drawLines();
}

/** A copy of the text lies behind the box. It gives it its height, its line numbers and the marks on mistakes. */
function drawLines() {
  const columns = new Map([...byId("mistakes").children].reverse().map(({ dataset }) => [dataset.line - 1, dataset.column - 1]));
  const drawLine = (text, at) => {
    if (!columns.has(at)) return el("div", text);
    const column = Math.max(0, columns.get(at));
    const [word] = text.slice(column).match(/^\S*/);
    return el("div.mistaken", text.slice(0, column), el("mark", word), text.slice(column + word.length));
  };
  redraw(byId("lines"), rules.value.split("\n").map(drawLine));
}

/** The server answers with the whole page, of which the parts that it judged are taken. */
async function send(step) {
  clearTimeout(timer);
  const body = (latest = new FormData(form));
  body.set("step", step);
  if (step !== "load") for (const name of ["rules file", "card file"]) body.delete(name);
  byId("report").setAttribute("aria-busy", step !== "check");
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body }).then((response) => response.text()).catch(() => "");
  if (body !== latest) return;
  const page = new DOMParser().parseFromString(answer, "text/html");
  byId("report").removeAttribute("aria-busy");
  if (page.getElementById("editor")) {
    for (const id of ["mistakes", "report"]) byId(id).replaceChildren(...page.getElementById(id).children);
    byId("report").querySelector("noscript").remove();
    if (step === "load") setTexts(boxes.map(({ name }) => page.getElementsByName(name)[0].value));
    if (step !== "check") byId("report").scrollIntoView({ block: "nearest" });
  } else {
    redraw(byId("mistakes"), el("p.notice.warning", page.querySelector("main p")?.textContent ?? UNREACHED));
  }
  drawLines();
}

function goTo({ line, column }) {
  const before = rules.value.split("\n").slice(0, line - 1);
  const place = before.reduce((sum, text) => sum + text.length + 1, 0) + Math.max(0, column - 1);
  rules.focus({ preventScroll: true });
  rules.setSelectionRange(place, place);
  byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
}

function indentNewLine(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = rules.value.slice(0, rules.selectionStart).split("\n").at(-1);
  const indent = line.match(/^\s*/)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
  // Only this command leaves the browser's undo whole.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

for (const box of boxes) {
  box.addEventListener("input", () => {
    keepDraft();
    drawLines();
    clearTimeout(timer);
    timer = setTimeout(send, TYPING_PAUSE, "check");
  });
}
rules.addEventListener("keydown", indentNewLine);
form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.line) goTo(button.dataset);
  if (!["trial", "load"].includes(button?.value)) return;
  event.preventDefault();
  send(button.value);
});
byId("start-over").onclick = () => {
  if (!confirm("Throw your draft away?")) return;
  setTexts(firstTexts);
  byId("draft").hidden = true;
  send("check");
};

const draft = keptDraft();
byId("draft").hidden = !draft;
setTexts(draft ?? firstTexts);
if (draft) send("check");
