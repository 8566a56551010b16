// The viewer as a file of its own. The photos are in the page.
import { byId } from "../dom.js";
import { Viewer } from "./viewer.js";

new Viewer(JSON.parse(byId("match").textContent), { photoSource: (digest) => byId(`photo-${digest}`)?.src });
for (const link of document.querySelectorAll("[data-saves]")) link.href = byId(link.dataset.saves).src;
