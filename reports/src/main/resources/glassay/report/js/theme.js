// The page follows the system's theme until its button is pressed.
const KEY = "glassay-theme";

export function offerThemes() {
  const button = document.getElementById("theme");
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  function show(theme) {
    if (theme) {
      root.dataset.theme = theme;
    }
    button.textContent = isDark() ? "Light theme" : "Dark theme";
  }
  button.addEventListener("click", () => {
    show(isDark() ? "light" : "dark");
    stored((storage) => storage.setItem(KEY, root.dataset.theme));
  });
  show(stored((storage) => storage.getItem(KEY)));
  system.addEventListener("change", () => show());
  button.hidden = false;
}

/** A browser may deny storage to a page from file://. */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
