// The buttons of the open tab's picks. Each keeps its place from move to move, whether or not it fits.
import { drawAsking, focusBoxIn } from "../asking.js";
import { byId, el, redraw } from "../dom.js";
import { keep, kept } from "../keeping.js";
import { closingSheet, openSheet } from "../sheet.js";
import { drawPicture } from "../table/cards.js";
import { pictureOf } from "../table/emblems.js";
import { tintOf } from "../table/tints.js";
import { byName, grouped, keypadOf, matching, splitting } from "./finding.js";

const SEEN_AT_ONCE = 16;
const MOST_TILES = 8;

export class Choices {
  #list = byId("choices");
  #find = byId("find");
  #by = byId("group-by");
  #drawn = null;
  #found = [];

  /** `photograph` gives the digest of a new photo, or nothing. */
  constructor(identity, picker, photograph) {
    Object.assign(this, { identity, picker, photograph });
    this.#find.oninput = () => {
      picker.onChange();
      this.#list.scrollTop = 0;
    };
    this.#find.onkeydown = ({ key }) => {
      if (key === "Enter" && this.#found.length === 1) this.#take(this.#found[0]);
    };
    this.#by.onchange = () => {
      keep(`grouped ${identity}`, this.#by.value);
      picker.onChange();
    };
  }

  /** Draws the open tab, or else `instead`. The list stays where it was scrolled to while it shows the same picks. */
  draw(columns, instead) {
    const picks = instead ? [] : this.#shownPicks().map((pick) => laidOut(pick, columns));
    const drawn = JSON.stringify([this.picker.open.id ?? this.picker.open, picks.map(({ at }) => at)]);
    const scrolled = drawn === this.#drawn ? this.#list.scrollTop : 0;
    if (drawn !== this.#drawn) this.#find.value = "";
    this.#drawn = drawn;
    const long = picks.filter(({ isLong }) => isLong).flatMap(({ ways }) => ways);
    const column = this.#offerColumns(
      splitting(
        columns,
        long.filter(({ choice }) => !choice.group),
      ),
    );
    this.#found = matching(long, this.#find.value);
    byId("finder").hidden = !long.length;
    this.#list.classList.toggle("long", long.length > 0);
    this.#list.classList.toggle(
      "keyed",
      picks.some(({ keypad }) => keypad),
    );
    redraw(this.#list, instead ?? picks.map((pick) => this.#drawPick(pick, column, picks.length > 1)));
    this.#list.scrollTop = scrolled;
  }

  /** Offers that begin with the same prompt show their first picks as one, and the rest once that is made. */
  #shownPicks() {
    const { open } = this.picker;
    const prompts = new Set(open.offers.map(({ picks }) => picks[0].prompt));
    const sections = [...prompts].map((prompt) => open.offers.filter(({ picks }) => picks[0].prompt === prompt));
    const drafted = sections.find((offers) => offers.some((offer) => this.picker.isDrafted(offer)));
    if (!drafted) {
      const hasFitting = (offers) => Number(pickOf(offers, 0).ways.some(({ choice }) => choice.fits));
      const ordered = sections.sort((a, b) => hasFitting(b) - hasFitting(a));
      return ordered.flatMap((offers) => (offers.length > 1 ? [pickOf(offers, 0)] : picksOf(offers[0])));
    }
    const { offer, chosen } = this.picker.draft;
    const givesWay = ({ at, many, ways }) =>
      !many && chosen[at].length && (ways.length > SEEN_AT_ONCE || (at === 0 && drafted.length > 1));
    return picksOf(offer).filter((pick) => !givesWay(pick));
  }

  #offerColumns(columns) {
    const column = columns.find(([heading]) => heading === kept(`grouped ${this.identity}`)) ?? columns[0];
    const headings = columns.map(([heading]) => heading);
    if (String(headings) !== String([...this.#by.options].map(({ value }) => value))) {
      redraw(
        this.#by,
        headings.map((heading) => el("option", { value: heading }, `By ${heading}`)),
      );
    }
    this.#by.hidden = columns.length < 2;
    this.#by.value = column?.[0];
    return column;
  }

  #drawPick(pick, column, isOneOfSeveral) {
    const { prompt, ways, typedIn, at, isLong, keypad } = pick;
    const typed = this.#find.value.trim();
    const isSearched = isLong && typed;
    const groups = isSearched
      ? [["", matching(ways, typed)]]
      : isLong
        ? grouped(ways, column).map(byName)
        : (keypad?.groups ?? grouped(ways));
    const areWords = isOneOfSeveral && ways.length <= MOST_TILES && ways.every(({ choice }) => !choice.label.includes(" "));
    const kind = [areWords && "tiles", keypad && "keys", ways.some(({ choice }) => choice.picture) && "pictured"];
    const drawGroup = ([heading, members]) => [
      Boolean(heading) && !keypad && el("span.prompt", heading),
      el(
        "div.chips",
        { class: kind, "--across": keypad?.across ?? "" },
        members.map((way) => this.#drawChoice(way)),
      ),
    ];
    return el(
      "div.pick",
      { role: "group", "aria-label": prompt },
      prompt !== this.picker.open.label && !areWords && !isLong && el("span.prompt", prompt),
      groups.map(drawGroup),
      Boolean(isSearched) && !groups[0][1].length && el("p.hint", `No card has “${typed}” in its name.`),
      typedIn.length > 0 &&
        el(
          "div.chips",
          typedIn.map((offer) => this.#drawTyped(offer, at)),
        ),
      !ways.length && !typedIn.length && el("p.hint", "Tap it on the table."),
    );
  }

  #drawChoice(way) {
    const { offer, at, choice } = way;
    const place = this.picker.chosenIn(offer, at).indexOf(choice.text) + 1;
    const attributes = {
      class: !(choice.fits && offer.fits) && "dimmed",
      title: choice.reason ?? (offer.reason || null),
      "data-id": `${at} ${choice.text}`,
      "data-place": offer.picks[at].many && place > 0 && place,
      "aria-pressed": String(place > 0),
      onclick: () => this.#take(way),
    };
    const swatch = choice.tint ? el("span.swatch", { "--tint": tintOf(choice.tint) }) : !choice.card && pictureOf(choice.label);
    return el("button.chip", attributes, drawPicture(choice.picture) || swatch, choice.label);
  }

  #take({ offer, at, choice }) {
    this.#find.value = "";
    this.picker.pick(offer, at, choice.text);
  }

  /** The button for what is typed or photographed in place of a choice. */
  #drawTyped(offer, at) {
    const { prompt, typed, choices } = offer.picks[at];
    const given = this.picker.chosenIn(offer, at).find((text) => !choices.some((choice) => choice.text === text));
    const take = (text) => text && text !== given && this.picker.pick(offer, at, text);
    const onclick = typed === "photo" ? () => this.photograph().then(take) : () => this.#askFor(prompt, typed, take);
    const label = typed === "photo" ? (given ? drawPicture(given) : "Take a photo") : (given ?? `Type a ${typed}`);
    return el("button.chip.typed", { "aria-pressed": String(Boolean(given)), "aria-label": given && prompt, onclick }, label);
  }

  #askFor(prompt, typed, take) {
    const send = closingSheet((text) => {
      this.#find.value = "";
      take(typed === "name" ? quoted(text) : text);
    });
    const form = drawAsking({
      keptAs: `asked ${this.identity} ${prompt}`,
      asks: `The ${typed}`,
      typed: this.#find.value,
      action: "Go on",
      send,
    });
    openSheet(prompt, form);
    focusBoxIn(form);
  }
}

/** Pick number `at` of these offers, with the `ways` to make it by a button. */
function pickOf(offers, at) {
  const waysOf = (offer) => offer.picks[at].choices.filter((it) => !it.table_only).map((choice) => ({ offer, at, choice }));
  const ways = offers.flatMap(waysOf);
  // A card passes from one offer to another as its targets come and go, and must keep its place.
  if (offers.length > 1) ways.sort((a, b) => (a.choice.row ?? 0) - (b.choice.row ?? 0));
  return { ...offers[0].picks[at], at, ways, typedIn: offers.filter(({ picks }) => picks[at].typed) };
}

function laidOut(pick, columns) {
  const isMany = pick.ways.length > SEEN_AT_ONCE;
  const keypad = isMany ? keypadOf(pick.ways, columns) : null;
  return { ...pick, keypad, isLong: isMany && !keypad };
}

const quoted = (name) => `"${name.replaceAll('"', '""')}"`;

const picksOf = (offer) => offer.picks.map((_, at) => pickOf([offer], at));
