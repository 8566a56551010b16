// A classic script in the head, so that a chosen theme applies before the first paint.
{
  const dark = document.getElementById("dark");
  const apply = (theme) => {
    if (theme) dark.media = theme === "dark" ? "all" : "not all";
  };
  const remember = (theme) => {
    try {
      if (theme) localStorage.setItem("theme", theme);
      return localStorage.getItem("theme");
    } catch {
      return theme; // Storage is switched off: the choice lasts for this page.
    }
  };
  apply(remember());

  document.addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button.hidden = false;
    button.addEventListener("click", () => apply(remember(matchMedia(dark.media).matches ? "light" : "dark")));
  });
}
