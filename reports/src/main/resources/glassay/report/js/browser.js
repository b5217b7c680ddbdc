// A list with a search box, filters and pages. Only one page is ever in the document, however long the list is.
import { here, remember } from "glassay/address.js";
import { fill, h } from "glassay/dom.js";
import { filterForm } from "glassay/filters.js";
import { number } from "glassay/widgets.js";

/**
 * @param render makes the element for a page of items
 * @param filters as `filterForm` takes them
 */
export function browser({ render, pageSize = 100, ...filters }) {
  const list = h("div", { tabindex: -1, class: "list" });
  const pager = h("nav", { class: "pager", "aria-label": "Pages" });
  const form = filterForm(filters, show);

  function show(found) {
    const pages = Math.max(1, Math.ceil(found.length / pageSize));
    const page = Math.min(pages, Math.max(1, Number.parseInt(here().filters.page, 10) || 1));
    const step = (label, to) =>
      h(
        "button",
        { type: "button", disabled: to === page || to < 1 || to > pages, onclick: () => turn(found, to) },
        label,
      );
    fill(
      list,
      found.length
        ? render(found.slice((page - 1) * pageSize, page * pageSize))
        : h("p", { class: "empty" }, `No ${filters.noun} match.`),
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

  function turn(found, page) {
    remember({ page });
    show(found);
    list.focus({ preventScroll: true });
    form.scrollIntoView();
  }

  return h("div", {}, form, list, pager);
}
