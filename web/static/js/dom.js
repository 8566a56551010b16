// Building elements. Strings only ever become text nodes, so a player's words can't become markup.

const SVG_TAGS = new Set(["svg", "path"]);

export const byId = (id) => document.getElementById(id);

/** `el("a.button.small", { href, onclick }, "Text")`. Anything false, null or undefined is left out. */
export function el(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  if (tag === "button") node.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "class") classes.push(...[value].flat().filter(Boolean));
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value || null);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (isShown(value)) node.setAttribute(name, value);
  }
  node.classList.add(...classes);
  node.append(...content.flat(3).filter(isShown));
  return node;
}

/** Replaces the children. The keyboard's focus stays on the one with the same `data-id`. */
export function redraw(root, ...children) {
  const focused = root.contains(document.activeElement) && document.activeElement.dataset.id;
  root.replaceChildren(...children.flat(3).filter(isShown));
  if (focused) root.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** For a box that takes names or moves, which a phone would otherwise "correct". */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

const isShown = (value) => value !== false && value !== null && value !== undefined;

export const seatClass = (seat) => `seat-${seat % 6}`;

/** A message whose `backticks` mark what can be typed. */
export const withCode = (message) => message.split("`").map((part, at) => (at % 2 ? el("code", part) : part));

export function showPoints(points) {
  if (Number.isInteger(points)) return String(points).replace("-", "−");
  if (!Number.isInteger(points * 2)) return String(Number(points.toFixed(2))).replace("-", "−");
  return `${points < 0 ? "−" : ""}${Math.trunc(Math.abs(points)) || ""}½`;
}

export const signed = (points) => `${points > 0 ? "+" : ""}${showPoints(points)}`;
