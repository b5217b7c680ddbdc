// A list with a search box, filters and pages. Only one page is ever in the document, however long the list is.
import { here, remember } from "glassay/address.js";
import { fill, h } from "glassay/dom.js";
import { matcher } from "glassay/search.js";
import { number } from "glassay/widgets.js";

/**
 * @param items what there is
 * @param noun its name, in the plural
 * @param text gives the words of an item that a search looks in
 * @param facets the filters: by its name, what gives an item's value
 * @param render makes the element for a page of items
 */
export function browser({ items, noun, text, facets, render, pageSize = 100 }) {
  const state = here().filters;
  const menus = Object.entries(facets).map(([name, valueFor]) => menu(name, items.map(valueFor), state[name]));
  const search = h("input", {
    type: "search",
    name: "q",
    value: state.q,
    placeholder: `Search ${noun}`,
    "aria-label": `Search ${noun}`,
  });
  const count = h("output");
  const form = h(
    "form",
    { class: "filters", oninput: filter, onsubmit: (event) => event.preventDefault() },
    search,
    menus,
    count,
  );
  const list = h("div", { tabindex: -1, class: "list" });
  const pager = h("nav", { class: "pager", "aria-label": "Pages" });
  let texts;
  let found;

  function select() {
    const matches = matcher(state.q);
    const chosen = Object.entries(facets).filter(([name]) => state[name]);
    if (state.q) {
      texts ??= items.map((item) => text(item).toLowerCase());
    }
    found = items.filter(
      (item, position) =>
        chosen.every(([name, valueFor]) => valueFor(item) === state[name]) && (!state.q || matches(texts[position])),
    );
    count.value = `${number(found.length)} of ${number(items.length)} ${noun}`;
  }

  function show() {
    const pages = Math.max(1, Math.ceil(found.length / pageSize));
    const page = Math.min(pages, Math.max(1, Number.parseInt(state.page, 10) || 1));
    const step = (label, to) =>
      h("button", { type: "button", disabled: to === page || to < 1 || to > pages, onclick: () => turn(to) }, label);
    fill(
      list,
      found.length
        ? render(found.slice((page - 1) * pageSize, page * pageSize))
        : h("p", { class: "empty" }, `No ${noun} match.`),
    );
    fill(
      pager,
      pages > 1 && [
        step("First", 1),
        step("Previous", page - 1),
        `Page ${number(page)} of ${number(pages)}`,
        step("Next", page + 1),
        step("Last", pages),
      ],
    );
  }

  function filter() {
    Object.assign(state, Object.fromEntries(new FormData(form)), { page: "" });
    remember(state);
    select();
    show();
  }

  function turn(page) {
    state.page = page;
    remember(state);
    show();
    list.focus({ preventScroll: true });
    form.scrollIntoView();
  }

  select();
  show();
  return h("div", {}, form, list, pager);
}

/** There is none if it would have nothing to choose between. */
function menu(name, values, chosen) {
  const counts = new Map(chosen ? [[chosen, 0]] : []);
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const options = [...counts.keys()]
    .filter(Boolean)
    .sort()
    .map((value) => h("option", { value, selected: value === chosen }, `${value} (${number(counts.get(value))})`));
  return (
    (counts.size > 1 || chosen) &&
    h("select", { name, "aria-label": name }, h("option", { value: "" }, `Any ${name}`), options)
  );
}
