// A move being put together by taps. Once begun it is a draft, which is logged or dropped only on purpose.
import { keep, kept } from "../keeping.js";
import { movedOn } from "./outbox.js";
import { likeliestOf, moversIn, MORE, tabIdOf, tabsOf, waysByPlace } from "./tabs.js";

const NO_TAB = {};

export const lineOf = ({ player, template }, texts = []) => {
  const [first, ...rest] = template.split("{}");
  return (
    (player && `${player}: `) +
    first +
    rest
      .map((after, at) => (texts[at]?.length ? texts[at].join(", ") : "…") + after)
      .join("")
      .trimEnd()
  );
};

export class Picker {
  /** An `offer`, the texts `chosen` for each of its picks, and the event and `turn` that it was begun `after` and in. */
  draft;
  /** Set while the form asks what is to become of the draft. `next` is what waits for the answer. */
  unfinished = null;
  /** The id of a tab, or the name of a group, that was opened by hand. */
  asked = null;
  /** A player who was chosen by hand stays chosen until they have moved. */
  #askedWho = null;

  /** `lastSeen` gives the fingerprint of the last event that this phone has shown. */
  constructor(identity, { lastSeen, onChange, onLine }) {
    Object.assign(this, { lastSeen, onChange, onLine, keptAs: `picked ${identity}` });
    this.draft = kept(this.keptAs);
  }

  /** The open tab, or the name of the open group. */
  get open() {
    const isGroup = this.asked === MORE || this.tabs.some(({ group }) => group && group === this.asked);
    if (isGroup) return this.asked;
    const drafted = this.draft && { ...this.draft.offer, id: tabIdOf(this.draft.offer), offers: [this.draft.offer] };
    return this.tabs.find(({ id }) => id === (this.asked ?? drafted?.id)) ?? drafted ?? this.#unasked;
  }

  /** Once the match is over for good, the room is the table's. */
  get #unasked() {
    return this.isOver ? NO_TAB : (likeliestOf(this.tabs) ?? MORE);
  }

  get isComplete() {
    return this.draft.chosen.every((texts) => texts.length);
  }

  /** A first tap that can't be logged by itself is no loss to someone who thinks better of it. */
  get #isOneTap() {
    const { offer, chosen } = this.draft;
    const isTapped = (text) => offer.picks.some(({ choices }) => choices.some((choice) => choice.text === text));
    return !this.isComplete && chosen.flat().length === 1 && isTapped(chosen.flat()[0]);
  }

  get line() {
    return lineOf(this.draft.offer, this.draft.chosen);
  }

  setOffers({ offers, turn, fingerprint, is_over: isOver }) {
    Object.assign(this, { offers, turn, isOver, movers: moversIn(offers) });
    this.#sort();
    const { draft } = this;
    if (draft?.after === fingerprint)
      this.#keep({ ...draft, turn, offer: offers.find((offer) => this.isDrafted(offer)) ?? draft.offer });
    else if (draft && draft.turn !== turn && !draft.offer.player) this.unfinished ??= { isLeftBehind: true };
  }

  isDrafted(offer) {
    const { draft } = this;
    if (!draft || tabIdOf(offer) !== tabIdOf(draft.offer) || lineOf(offer) !== lineOf(draft.offer)) return false;
    const [{ choices, typed }] = offer.picks;
    return Boolean(typed) || draft.chosen[0].every((text) => choices.some((choice) => choice.text === text));
  }

  chosenIn(offer, at) {
    return this.isDrafted(offer) ? this.draft.chosen[at] : [];
  }

  show(asked) {
    this.asked = asked;
    this.onChange();
  }

  switchTo(player) {
    this.#askedWho = player;
    this.#sort();
    this.onChange();
  }

  /** An offer with nothing to pick. */
  make(offer) {
    this.afterDraft(() => this.#finish(lineOf(offer), this.lastSeen()));
  }

  pick(offer, at, text) {
    if (this.isDrafted(offer)) return this.#toggle(at, text);
    const begin = () => {
      this.#keep({ offer, chosen: offer.picks.map(() => []), after: this.lastSeen(), turn: this.turn });
      if (this.asked !== tabIdOf(offer)) this.asked = null;
      this.#toggle(at, text);
    };
    if (this.draft && this.#isOneTap) begin();
    else this.afterDraft(begin);
  }

  /** Does `next` at once, or once the draft has been logged or dropped. */
  afterDraft(next) {
    if (!this.draft) return next();
    this.unfinished = { next };
    this.onChange();
  }

  confirm() {
    this.#thenGoOn(() => this.#finish(this.line, this.draft.after));
  }

  cancel() {
    this.#thenGoOn(() => this.#keep(null));
  }

  /** Drops the draft, and whatever waited for it. */
  takeBack() {
    this.unfinished = null;
    this.cancel();
  }

  backToDraft() {
    this.unfinished = this.asked = null;
    this.onChange();
  }

  followOwn(answer) {
    this.#keep(movedOn(this.draft, answer));
  }

  #toggle(at, text) {
    const { offer, chosen } = this.draft;
    const others = chosen[at].filter((each) => each !== text);
    const texts = others.length < chosen[at].length ? others : [...(offer.picks[at].many ? others : []), text];
    const now = chosen.map((each, index) => (index === at ? texts : each));
    this.#keep(now.some(({ length }) => length) ? { ...this.draft, chosen: now } : null);
    if (offer.picks.every(({ many, most }, index) => now[index].length === (many ? most || Infinity : 1))) this.confirm();
    else this.onChange();
  }

  #thenGoOn(close) {
    const next = this.unfinished?.next;
    this.unfinished = null;
    close();
    next?.();
    this.onChange();
  }

  #finish(line, after) {
    this.#keep(null);
    this.asked = null;
    // Until the server says who is next, it is the one after this player.
    const next = this.movers.indexOf(this.who) + 1;
    this.movers = [...this.movers.slice(next), ...this.movers.slice(0, next)];
    this.#askedWho = null;
    this.#sort();
    this.onLine(line, after);
    this.onChange();
  }

  #sort() {
    this.who = [this.#askedWho, this.draft?.offer.player].find((player) => this.movers.includes(player)) ?? this.movers[0];
    this.tabs = tabsOf(this.offers, this.who);
    this.ways = waysByPlace(this.tabs);
  }

  #keep(draft) {
    keep(this.keptAs, (this.draft = draft));
  }
}
