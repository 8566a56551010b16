// Buttons, keys, swipes and autoplay.
import { byId } from "../dom.js";

const AUTOPLAY_EVERY = 1200;
const SWIPE_LENGTH = 45;
const KEYS = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previous-turn",
  ArrowDown: "next-turn",
  Home: "first",
  End: "last",
  f: "finding",
  r: "next-round",
  R: "previous-round",
};

/** `step(name)` takes one of STEPS, and says whether it moved. Returns a function that stops autoplay. */
export function bindControls(step) {
  const play = byId("autoplay");
  let timer = null;

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => step("next") || setPlaying(false), AUTOPLAY_EVERY) : null;
    play.setAttribute("aria-pressed", playing);
    if (playing && !step("next")) step("first");
  }

  function stepByHand(name) {
    setPlaying(false);
    step(name);
  }

  play.onclick = () => setPlaying(!timer);
  for (const button of document.querySelectorAll("[data-step]")) button.onclick = () => stepByHand(button.dataset.step);

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || byId("sheet").open) return;
    if (event.target.closest("input, textarea, select, pre")) return;
    if (KEYS[event.key]) stepByHand(KEYS[event.key]);
    else if (event.key === " " && !event.target.closest("button, summary")) play.click();
    else return;
    event.preventDefault();
  });

  onSwipe(byId("table"), (leftwards) => stepByHand(leftwards ? "next" : "previous"));
  return () => setPlaying(false);
}

function onSwipe(surface, swiped) {
  let start = null;
  surface.addEventListener("pointerdown", (event) => (start = event.isPrimary ? event : null));
  surface.addEventListener("pointerup", (end) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_LENGTH, Math.abs(down))) swiped(across < 0);
    start = null;
  });
}
