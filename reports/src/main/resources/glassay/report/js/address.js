// Every view has an address after the "#", such as case/texgen.mode or cases?status=fail, which can be shared.
import { h } from "glassay/dom.js";

export function address(view, name = "", filters = {}) {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value)).toString();
  const path = name && `/${encodeURIComponent(name).replaceAll("%2F", "/")}`;
  return `#${view}${path}${query && `?${query}`}`;
}

export function here() {
  const [, view, name = "", query] = location.hash.match(/^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/);
  return { view, name: decoded(name), filters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Puts the filters in the address, without a new step for the Back button. */
export function remember(filters) {
  const { view, name } = here();
  history.replaceState(history.state, "", address(view, name, filters));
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
