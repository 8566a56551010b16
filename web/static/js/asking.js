// A sheet's form that asks for the words of one line. What is typed in it is kept until the line is sent.
import { completeIn } from "./completion.js";
import { AS_TYPED, el, redraw } from "./dom.js";
import { keep, kept } from "./keeping.js";
import { newKey } from "./server.js";

const SPEAKER = "speaker";

/**
 * `keptAs` names the draft, and `typed` is what the box holds while there is none. `prose` may be autocorrected.
 * `send(text, key)` gives nothing once it has taken the line, or else what to show. `above` holds more fields.
 */
export function drawAsking({ keptAs, asks, typed = "", prose, optional, completing, action, above, send }) {
  const draft = kept(keptAs) ?? { text: typed, key: newKey() };
  const box = el("input", { ...(prose ? { autocomplete: "off" } : AS_TYPED), required: !optional && "", value: draft.text });
  const completions = el("div.completions");
  const reply = el("div.stack", { role: "alert" });
  const submit = el("button.button.primary", { type: "submit" }, action);
  const keepDraft = () => keep(keptAs, { ...draft, text: box.value });
  box.addEventListener("input", keepDraft);
  if (completing) completeIn(box, completions, completing.address, completing.start);

  async function onsubmit(event) {
    event.preventDefault();
    keepDraft();
    submit.disabled = true;
    const refusal = await send(box.value.trim(), draft.key);
    submit.disabled = false;
    if (refusal) redraw(reply, refusal);
    else keep(keptAs, null);
  }

  return el("form.stack", { onsubmit }, above, el("label.field", el("span", asks), box), completions, reply, submit);
}

/** A menu of the players, which opens on whoever last spoke from this device. Its `value` may be empty. */
export function drawSpeakers(players) {
  const option = (name) => el("option", { value: name, selected: name === kept(SPEAKER) && "" }, name || "Not said");
  const menu = el("select", { onchange: () => keep(SPEAKER, menu.value) }, ["", ...players].map(option));
  return menu;
}

export function focusBoxIn(form) {
  const box = form.querySelector("input:not([type])");
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}
