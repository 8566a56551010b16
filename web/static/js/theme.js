// A classic script in the head, so that a chosen theme applies before the first paint.
{
  const root = document.documentElement;
  const remember = (theme) => {
    try {
      if (theme) localStorage.setItem("theme", theme);
      return localStorage.getItem("theme");
    } catch {
      return theme; // Storage is switched off: the choice lasts for this page.
    }
  };
  const chosen = remember();
  if (chosen) root.dataset.theme = chosen;

  document.addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button.hidden = false;
    button.addEventListener("click", () => {
      const { theme } = root.dataset;
      const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      root.dataset.theme = remember(dark ? "light" : "dark");
    });
  });
}
