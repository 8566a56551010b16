// The one dialog of a page. On a phone it rises from the bottom edge.
import { byId, redraw } from "./dom.js";

export function openSheet(title, ...content) {
  const sheet = byId("sheet");
  byId("sheet-title").textContent = title;
  redraw(byId("sheet-body"), content);
  sheet.onclick = (event) => {
    if (event.target === sheet && event.detail === 1) sheet.close();
  };
  byId("sheet-close").onclick = closeSheet;
  if (!sheet.open) sheet.showModal();
}

export const closeSheet = () => byId("sheet").close();

/** A handler that closes the sheet, and then does `act`. */
export const closingSheet = (act) => (given) => {
  closeSheet();
  act(given);
};
