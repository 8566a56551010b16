// Keeps a running simulation's progress current, and shows its result once it is there.
const PAUSE_MS = 1000;

async function look() {
  try {
    const answer = await fetch(location.href);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const progress = page.getElementById("progress");
    if (!progress) return location.reload();
    document.getElementById("progress").replaceWith(progress);
  } catch {
    document.querySelector("#progress span").textContent = "The server can't be reached. Trying again…";
  }
  setTimeout(look, PAUSE_MS);
}

setTimeout(look, PAUSE_MS);
