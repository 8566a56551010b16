// The lines that are not stored yet. They go out in order, each under its own key however often it is sent.
// A line says what it was typed `after`, by that event's fingerprint. One without is right wherever it lands.
import { keep, kept } from "../keeping.js";
import { isStored, newKey, post } from "../server.js";

const A_MOMENT = 3000;

export class Outbox {
  #refusal = null;
  #sending = false;

  constructor(urls, identity, { onChange, onStored, onRefused }) {
    Object.assign(this, { urls, onChange, onStored, onRefused, keptAs: `unsent ${identity}` });
  }

  /** Read afresh each time, so that two tabs share one queue. */
  get #all() {
    return kept(this.keptAs) ?? [];
  }

  get lines() {
    return this.#all.filter(({ withdrawn }) => !withdrawn);
  }

  get isEmpty() {
    return !this.#all.length;
  }

  /** Why the first line was not stored. Nothing goes out until someone has answered it. */
  get refusal() {
    return this.#refusal && this.#refusal.lines[0].key === this.#all[0]?.key ? this.#refusal : null;
  }

  /** `unsent` has the `line`, and may say `after` and `wasTyped`; or its `key`, if it was sent and is `unanswered`. */
  add(unsent) {
    this.#save([...this.#all, { key: newKey(), ...unsent, addedAt: Date.now() }]);
    this.#goOn();
  }

  /** Sends these lines again, with `changes` such as `stands`. */
  retry(lines, changes = {}) {
    this.#refusal = null;
    this.#change(lines, changes);
    this.#goOn();
  }

  /** A line whose answer never came may be stored all the same, so it stays until the server has said. */
  drop(lines) {
    this.#refusal = null;
    this.#change(lines, { withdrawn: true });
    this.#goOn();
  }

  /** Logs the stale lines in one of the places that their refusal offered. */
  place(place) {
    const { lines, over } = this.refusal;
    this.#refusal = null;
    this.#exchange(() => this.#place(lines, place, over));
  }

  async send() {
    if (!this.refusal && !this.isEmpty) await this.#exchange(() => this.#sendFirst());
  }

  /** One request at a time. `talk` says whether the server answered. */
  async #exchange(talk) {
    if (this.#sending) return;
    this.#sending = true;
    this.onChange();
    const answered = await talk().finally(() => (this.#sending = false));
    if (answered) this.#goOn();
    else this.onChange();
  }

  async #sendFirst() {
    const [first] = this.#all;
    const { line, key, after, stands = false, withdrawn = false } = first;
    const answer = await this.#post([first], this.urls.append, { line, key, after, stands, preview: withdrawn });
    if (!answer || isStored(answer) || this.#all[0]?.key !== key) return Boolean(answer);
    if (answer.outcome === "stale") return this.#askWhere(answer);
    this.#refuse(answer, [first]);
    return true;
  }

  /** The lines that were typed in one run are placed together. */
  async #askWhere(stale) {
    const all = this.#all;
    const end = all.findIndex(({ after, withdrawn }) => withdrawn || after !== all[0].after);
    const lines = end < 0 ? all : all.slice(0, end);
    const found = await post(this.urls.ways, asLate(lines));
    if (!found) return false;
    const isStillAsked = lines.every(({ key }, at) => this.#all[at]?.key === key);
    if (!isStillAsked || (found.over && found.over !== stale.fingerprint)) return true;
    // What was tapped a moment ago came after all that is stored.
    const isLatest = found.commutes && Date.now() - lines[0].addedAt < A_MOMENT;
    if (found.ways?.length && (!found.asks || isLatest)) return this.#place(lines, found.ways.at(-1).place, found.over);
    this.#refuse({ ...stale, ...found }, lines);
    return true;
  }

  async #place(lines, place, over) {
    const answer = await this.#post(lines, this.urls.late, { ...asLate(lines), place, over });
    if (answer && !isStored(answer) && answer.outcome !== "stale") this.#refuse(answer, lines);
    return Boolean(answer);
  }

  async #post(lines, address, sent) {
    this.#change(lines, { unanswered: true });
    const answer = await post(address, sent);
    if (isStored(answer)) this.#settle(lines, answer);
    else if (answer) this.#change(lines, { unanswered: false });
    return answer;
  }

  /** What was typed after the event before these lines was typed after them too. */
  #settle(lines, answer) {
    const wasWithdrawn = this.#all.some((each) => isAmong(each, lines) && each.withdrawn);
    // Each of several lines is asked about again, to learn which events are its own.
    if (wasWithdrawn && lines.length > 1) return;
    const strikes = wasWithdrawn
      ? answer.events.map(({ event }) => ({ line: `void ${event}`, key: `${lines[0].key} ${event}` }))
      : [];
    const later = this.#all.filter((each) => !isAmong(each, lines));
    this.#save([...strikes, ...later.map((each) => movedOn(each, answer))]);
    this.onStored(answer);
  }

  #refuse(answer, lines) {
    this.#refusal = { ...answer, lines };
    this.onRefused(this.#refusal);
  }

  #change(lines, changes) {
    this.#save(this.#all.map((each) => (isAmong(each, lines) ? { ...each, ...changes } : each)));
  }

  #save(lines) {
    const needed = lines.filter(({ withdrawn, unanswered }) => unanswered || !withdrawn);
    keep(this.keptAs, needed.length ? needed : null);
  }

  #goOn() {
    this.onChange();
    this.send();
  }
}

/** Whatever this phone had begun when it stored a line of its own follows that line. */
export const movedOn = (begun, { follows, fingerprint }) => (begun?.after === follows ? { ...begun, after: fingerprint } : begun);

const isAmong = ({ key }, lines) => lines.some((each) => each.key === key);

const asLate = (lines) => ({ lines: lines.map(({ line, key }) => ({ line, key })), after: lines[0].after });
