// A move being put together by taps: an offer, and what has been picked for it so far.

export class Picker {
  /** The open offer, or the name of an open group of them. */
  open = null;
  /** For each of the open offer's picks, the texts that were chosen. */
  chosen = [];
  #byHand = false;

  constructor({ onChange, onLine }) {
    Object.assign(this, { onChange, onLine });
  }

  get begun() {
    return this.chosen.some((texts) => texts.length);
  }

  get complete() {
    return this.chosen.every((texts) => texts.length);
  }

  get line() {
    const [first, ...rest] = this.open.template.split("{}");
    return first + rest.map((after, at) => (this.chosen[at]?.join(", ") || "…") + after).join("");
  }

  /** What was picked is kept, as far as it is still on offer. */
  setOffers(offers) {
    const { open, chosen } = this;
    this.offers = offers;
    const same = offers.find(({ label, template }) => label === open?.label && template === open.template);
    if (this.#byHand && typeof open === "string") return;
    if (!this.#byHand || !same) return this.#openLikeliest();
    this.open = same;
    this.chosen = same.picks.map((pick, at) => chosen[at].filter((text) => pick.choices.some((it) => it.text === text)));
  }

  /** An offer with nothing to pick is a whole move. */
  choose(offer) {
    if (offer.picks?.length === 0) return this.#finish(offer.template);
    this.#open(offer);
    this.#byHand = true;
    this.onChange();
  }

  pick(offer, at, { text }) {
    if (offer !== this.open) this.#open(offer);
    this.#byHand = true;
    const texts = this.chosen[at];
    if (texts.includes(text)) this.chosen[at] = texts.filter((each) => each !== text);
    else this.chosen[at] = offer.picks[at].many ? [...texts, text] : [text];
    if (this.complete && !offer.picks.some(({ many }) => many)) this.confirm();
    else this.onChange();
  }

  confirm() {
    this.#finish(this.line);
  }

  reset() {
    this.#openLikeliest();
    this.onChange();
  }

  /** What a tap on a card of the table does: it goes on with the open offer, or starts the likeliest. */
  tapOn(zone, face) {
    const waysOf = (offer) =>
      (offer.picks ?? []).flatMap((pick, at) => {
        const choice = pick.choices.find((it) => it.at?.[0] === zone.key && it.at[1] === face.key);
        return choice ? [{ offer, at, choice }] : [];
      });
    const own = waysOf(this.open);
    const others = this.begun ? [] : this.offers.filter(({ group }) => !group).flatMap(waysOf);
    const opening = others.filter(({ at }) => at === 0);
    const way =
      own.find(({ at }) => !this.chosen[at].length) ?? own[0] ?? opening.find(({ choice }) => choice.fits) ?? opening[0];
    if (!way) return null;
    const { offer, at, choice } = way;
    const chosen = offer === this.open && this.chosen[at].includes(choice.text);
    return { fits: choice.fits, chosen, choose: () => this.pick(offer, at, choice) };
  }

  #finish(line) {
    this.#openLikeliest();
    this.onLine(line);
    this.onChange();
  }

  /** Offers come likeliest first. Those from the first group on are rare, and must not lie open under a thumb. */
  #openLikeliest() {
    const rare = this.offers.findIndex(({ group }) => group);
    const tabs = this.offers.slice(0, rare < 0 ? undefined : rare).filter(({ picks }) => picks.length);
    const canBeMade = ({ picks }) => picks.every(({ choices }) => choices.some(({ fits }) => fits));
    this.#open(tabs.find(canBeMade) ?? tabs[0] ?? MORE);
    this.#byHand = false;
  }

  #open(offer) {
    this.open = offer;
    this.chosen = offer.picks?.map(() => []) ?? [];
  }
}

/** The group of the verbs that every game has. */
export const MORE = "More";
