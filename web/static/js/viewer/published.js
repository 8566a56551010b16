// The viewer as a file of its own. The photos and pictures are in the page.
import { byId } from "../dom.js";
import { setPictures } from "../table/cards.js";
import { Viewer } from "./viewer.js";

const pictures = JSON.parse(byId("pictures").textContent);
setPictures((digest) => pictures[digest] ?? null);
new Viewer(JSON.parse(byId("match").textContent), { photoSource: (digest) => byId(`photo-${digest}`)?.src });
for (const link of document.querySelectorAll("[data-saves]")) link.href = byId(link.dataset.saves).src;
