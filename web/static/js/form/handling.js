// What the form offers on the table itself: moves on its cards, and buttons beside its counters.
import { lineOf } from "./picker.js";
import { placeOf } from "./tabs.js";

/** Returns a function from a zone and a face to what `drawCard` takes as its `handling`. */
export function cardHandling(picker) {
  const { open, draft, isOver } = picker;
  const action = (label, offer, at, choice) => ({ label, fits: choice.fits, act: () => picker.pick(offer, at, choice.text) });
  return (zone, face) => {
    const place = placeOf(zone.key, face.key);
    const ways = (picker.ways.get(place) ?? []).filter(isAbout);
    const moves = ways
      .filter(({ tab }, index) => ways.findIndex((way) => way.tab === tab) === index)
      .map(({ tab, offer, at, choice }) => action(tab.group ? `${tab.group}: ${tab.label}` : tab.label, offer, at, choice));
    const way = !isOver && likeliestWay(ways, open, picker.asked, zone);
    const button = way && action(way.tab.label, way.offer, way.at, way.choice);
    const next = draft && wayOn(draft, place);
    if (!next) return { moves, button };
    const chosen = draft.chosen[next.at].includes(next.choice.text);
    const pick = action(chosen ? "Picked" : "Pick", draft.offer, next.at, next.choice);
    return { moves, pick, chosen, button: button && pick };
  };
}

/** A move that first picks a card from the list, such as a spell, is about that card and not about its target. */
const isAbout = ({ offer, at }) =>
  !offer.picks.slice(0, at).some(({ choices }) => choices.some((choice) => choice.card && !choice.at));

/** Unasked, a card has a button only for a usual move that starts with it. A ladder's rungs have none. */
function likeliestWay(ways, open, asked, zone) {
  const opening = ways.filter(({ tab, at, choice }) => !tab.group && at === 0 && !choice.table_only && zone.layout !== "ladder");
  const fitting = opening.filter(({ choice }) => choice.fits);
  return (
    ways.find(({ tab, at }) => tab.id === asked && at === 0) ??
    fitting.find(({ tab }) => tab === open) ??
    fitting[0] ??
    opening[0]
  );
}

/** The pick that a card fills in a draft: one that is still empty, if it can. */
function wayOn({ offer, chosen }, place) {
  const ways = offer.picks.map(({ choices }, at) => ({ at, choice: choices.find((it) => it.at && placeOf(...it.at) === place) }));
  const possible = ways.filter(({ choice }) => choice);
  return possible.find(({ at }) => !chosen[at].length) ?? possible[0];
}

/** Returns a function from a seat and a counter's label to its `down` and `up` buttons. No label means the score. */
export const counterButtons = (offers, log) => (seat, counter) => {
  const own = offers.filter(({ button }) => button && button.seat === seat && button.counter === (counter ?? ""));
  const stepOf = (offer) => offer && { label: offer.label, act: () => log(lineOf(offer)) };
  const [down, up] = [-1, 1].map((sign) => stepOf(own.find(({ button }) => Math.sign(button.amount) === sign)));
  return own.length > 0 && { down, up };
};
