// Talking to the server, over a Wi-Fi that may drop.

const PATIENCE = 8000;
const POLL_EVERY = 2000;

// A phone on plain http has no crypto.randomUUID.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The JSON answer, whatever its status. Null where there is none: no network, or nothing new. */
export async function ask(address, query = {}, options = {}) {
  const url = new URL(address, location.href);
  url.search = new URLSearchParams(query);
  try {
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE), ...options });
    return response.status === 304 ? null : await response.json();
  } catch {
    return null;
  }
}

export const append = (address, sent) =>
  ask(address, {}, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(sent) });

export const isStored = (answer) => ["stored", "repeated"].includes(answer?.outcome);

/** The match, if it has gone on from the one that is `known`. */
export async function newerThan(known, address, query) {
  const match = await ask(address, query, { headers: { "If-None-Match": `"${known.fingerprint}"` } });
  return match?.fingerprint ? match : null;
}

/** Runs `look` every few seconds while the page is in sight, and as soon as a phone wakes or reconnects. */
export function keepLooking(look) {
  let looking = false;
  const lookOnce = async () => {
    if (looking || document.hidden) return;
    looking = true;
    await look().finally(() => (looking = false));
  };
  setInterval(lookOnce, POLL_EVERY);
  addEventListener("online", lookOnce);
  document.addEventListener("visibilitychange", lookOnce);
}
