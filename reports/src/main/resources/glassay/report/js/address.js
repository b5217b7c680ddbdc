// Every view has an address after the "#", such as case/texgen.mode or cases?status=fail, which can be shared.
import { h } from "glassay/dom.js";

export function address(view, name = "", filters = {}) {
  const given = Object.entries(filters).filter(([, value]) => value);
  const query = new URLSearchParams(given.sort()).toString();
  const path = name && `/${encodeURIComponent(name).replaceAll("%2F", "/")}`;
  return `#${view}${path}${query && `?${query}`}`;
}

export function here() {
  const [, view, name = "", query] = location.hash.match(/^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/);
  return { view, name: decoded(name), filters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Changes some of the filters in the address, without a new step for the Back button. */
export function remember(changed) {
  const { view, name, filters } = here();
  // The place to scroll back to was in another list. A bare "#" would read as an address that was never set.
  history.replaceState(null, "", address(view || "overview", name, { ...filters, ...changed }));
}

/** A link to a case, a rule or a dispute. */
export const linkTo = (view, id) => h("a", { href: address(view, id), class: "id" }, id);

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
