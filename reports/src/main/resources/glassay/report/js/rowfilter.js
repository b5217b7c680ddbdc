// Filters the rows that a template wrote. A row has data-row; a checkbox keeps the rows that have its value there.
import { matcher } from "glassay/search.js";
import { number } from "glassay/widgets.js";

export function filterRows(root) {
  const form = root.querySelector("form.filters");
  if (!form) {
    return;
  }
  const rows = [...root.querySelectorAll("[data-row]")].map((row) => ({ row, text: row.textContent.toLowerCase() }));
  function apply() {
    const matches = matcher(form.elements.q.value);
    const wanted = [...form.querySelectorAll(":checked")].map((box) => box.value);
    for (const { row, text } of rows) {
      row.hidden = !(matches(text) && wanted.every((mark) => row.dataset.row.split(" ").includes(mark)));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    form.querySelector("output").value = `${number(shown)} of ${number(rows.length)}`;
  }
  form.addEventListener("input", apply);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  apply();
}
