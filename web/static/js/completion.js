// Ways to go on with what is typed in a box. The server knows them; a tap or Tab takes one.
import { el, redraw } from "./dom.js";
import { ask } from "./server.js";

const PAUSE = 80;

/** `prefix` is the start of the line that the box leaves out, such as `fix 12 `. */
export function completeIn(box, list, address, prefix = "") {
  let timer;
  const take = (line) => {
    box.value = line;
    box.focus();
    box.dispatchEvent(new Event("input"));
  };
  const drawOne = ({ line, label, fits }) => {
    const onclick = () => take(line.slice(prefix.length));
    // Keeping the focus in the box keeps a phone's keyboard open.
    return el("button.chip", { class: !fits && "dimmed", onclick, onmousedown: (event) => event.preventDefault() }, label);
  };
  const look = async () => {
    const typed = box.value;
    const answer = await ask(address, { typed: prefix + typed });
    if (box.value === typed) redraw(list, (answer?.completions ?? []).map(drawOne));
  };
  const lookSoon = () => {
    clearTimeout(timer);
    if (prefix + box.value) timer = setTimeout(look, PAUSE);
    else redraw(list);
  };
  box.addEventListener("input", lookSoon);
  lookSoon();
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.shiftKey || list.children.length !== 1) return;
    event.preventDefault();
    list.firstChild.click();
    redraw(list);
  });
}
