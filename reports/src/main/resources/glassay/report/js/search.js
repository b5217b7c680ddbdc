// What a search box means: every word must occur, in any order and in either case.

export function matcher(query = "") {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}

/** "/" moves to the search box that is showing. If there is none, `showOne` brings one. */
export function searchOnSlash(showOne = () => {}) {
  const box = () => [...document.querySelectorAll("input[type=search]")].find((each) => each.checkVisibility());
  document.addEventListener("keydown", async (event) => {
    // Some keyboards need AltGr for the slash, which Windows reports as Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (event.key !== "/" || isShortcut || event.target.matches("input[type=search]")) {
      return;
    }
    event.preventDefault();
    if (!box()) {
      await showOne();
    }
    box()?.focus();
    box()?.select();
  });
}
