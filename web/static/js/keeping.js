// What must outlive the page: a phone drops its tabs when it sleeps.
// A browser may refuse all storage. Things are then kept for as long as the page stays open.

const unstored = new Map();

/** Nothing is kept under `key` once `value` is null. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function kept(key) {
  try {
    return unstored.has(key) ? unstored.get(key) : JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}
