// Filters the rows that a template wrote, which have data-row, by a form in the place that has data-filters.
import { fill } from "glassay/dom.js";
import { filterForm } from "glassay/filters.js";

/** Sets the form and the rows by the address. It takes what `filterForm` does, but for the items. */
export function filterRows(root, filters) {
  const place = root.querySelector("[data-filters]");
  const items = [...root.querySelectorAll("[data-row]")];
  function show(found) {
    const shown = new Set(found);
    for (const row of items) {
      row.hidden = !shown.has(row);
    }
  }
  if (place) {
    fill(place, filterForm({ items, text: (row) => row.textContent, ...filters }, show));
  }
}
