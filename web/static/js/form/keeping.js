// What must outlive the page: a phone drops its tabs when it sleeps.
// A browser may refuse all storage. The form then keeps things for as long as it stays open.

export function keep(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {}
}

export function keptUnder(prefix) {
  try {
    return Object.entries(localStorage).flatMap(([key, value]) => (key.startsWith(prefix) ? [JSON.parse(value)] : []));
  } catch {
    return [];
  }
}
