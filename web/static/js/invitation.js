// "Open in Safari" takes the address along, but no cookie. So the tab that a QR code opened keeps its secret in the address.
try {
  const address = new URL(location.href);
  const secret = address.searchParams.get("secret") ?? sessionStorage.getItem("secret");
  if (secret) {
    sessionStorage.setItem("secret", secret);
    address.searchParams.set("secret", secret);
    history.replaceState(history.state, "", address);
  }
} catch {
  // Storage is switched off: only the first page has the secret.
}
