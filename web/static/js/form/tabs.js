// The moves on offer, sorted into tabs. Offers with one label share a tab, and rare ones are filed in groups.

/** The group of the verbs that every game has. */
export const MORE = "More";

export const isWhole = (tab) => !tab.offers[0].picks.length;

export const tabIdOf = ({ group, label, player, picks }) => JSON.stringify([group, label, group && player, !picks.length]);

/** The players who have moves of their own on offer, likeliest first. */
export const moversIn = (offers) =>
  [...new Set(offers.filter(({ group, button }) => !group && !button).map(({ player }) => player))].filter(Boolean);

/** Where several players have moves on offer, only those of `who`. */
export function tabsOf(offers, who) {
  const isChoice = moversIn(offers).length > 1;
  const tabs = new Map();
  for (const offer of offers) {
    const { group, label, player, button } = offer;
    if (button || (isChoice && player && player !== who)) continue;
    const id = tabIdOf(offer);
    if (!tabs.has(id))
      tabs.set(id, { id, group, label: group && player && player !== who ? `${player}: ${label}` : label, offers: [] });
    tabs.get(id).offers.push(offer);
  }
  return [...tabs.values()];
}

/** Offers come likeliest first. Those in a group are rare, and must not lie open under a thumb. */
export function likeliestOf(tabs) {
  const usual = tabs.filter((tab) => !tab.group && !isWhole(tab));
  const canBeMade = ({ fits, picks }) =>
    fits && picks.every(({ choices, typed }) => typed || choices.some((choice) => choice.fits));
  return usual.find(({ offers }) => offers.some(canBeMade)) ?? usual[0];
}

export const placeOf = (zoneKey, faceKey) => JSON.stringify([zoneKey, faceKey]);

/** For each card on the table, the ways to pick it: a `choice` of pick `at` of an `offer` in a `tab`. */
export function waysByPlace(tabs) {
  const ways = new Map();
  for (const tab of tabs) {
    for (const offer of tab.offers) {
      offer.picks.forEach(({ choices }, at) => {
        for (const choice of choices.filter((each) => each.at)) {
          const place = placeOf(...choice.at);
          ways.set(place, [...(ways.get(place) ?? []), { tab, offer, at, choice }]);
        }
      });
    }
  }
  return ways;
}
