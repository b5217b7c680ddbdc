// What a search box means: every word must occur, in any order and in either case.

export function matcher(query = "") {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}

/** "/" moves to the search box that is showing. */
export function searchOnSlash(otherwise = () => {}) {
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input[type=search], select")) {
      return;
    }
    event.preventDefault();
    const box = [...document.querySelectorAll("input[type=search]")].find((each) => each.offsetParent);
    if (box) {
      box.focus();
    } else {
      otherwise();
    }
  });
}
