// Talking to the server, over a Wi-Fi that may drop.

const PATIENCE = 8000;
const POLL_EVERY = 2000;

const reachListeners = [];

// A phone on plain http has no crypto.randomUUID.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** After each request, `listener` is told whether the server answered it. */
export const onReach = (listener) => reachListeners.push(listener);

/** The JSON answer, whatever its status. Null where there is none: no network, or nothing new. */
export async function ask(address, query = {}, { patience = PATIENCE, ...options } = {}) {
  const url = new URL(address, location.href);
  url.search = new URLSearchParams(query);
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  const answer = await fetch(url, { cache: "no-store", signal: waiting.signal, ...options })
    .then((response) => (response.status === 304 ? null : response.json()))
    .catch(() => undefined);
  clearTimeout(timer);
  for (const listener of reachListeners) listener(answer !== undefined);
  return answer ?? null;
}

export const post = (address, sent) =>
  ask(address, {}, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(sent) });

export const isStored = (answer) => ["stored", "repeated"].includes(answer?.outcome);

/** The match, if it differs from the one that is `known`. `onRefused` is told why the server won't give it. */
export async function newerThan(known, address, query, onRefused) {
  const answer = await ask(address, query, { headers: { "If-None-Match": `"${known.fingerprint}"` } });
  if (answer?.outcome === "refused") onRefused?.(answer.message);
  return answer?.fingerprint ? answer : null;
}

/** Runs `look` every few seconds while the page is in sight, and as soon as a phone wakes or its network changes. */
export function keepLooking(look) {
  let looking = false;
  const lookOnce = async () => {
    if (looking || document.hidden) return;
    looking = true;
    await look().finally(() => (looking = false));
  };
  setInterval(lookOnce, POLL_EVERY);
  for (const change of ["online", "offline"]) addEventListener(change, lookOnce);
  document.addEventListener("visibilitychange", lookOnce);
}
