// A search box with filters. What they are set to is in the address, and nowhere else.
import { here, remember } from "glassay/address.js";
import { h } from "glassay/dom.js";
import { matcher } from "glassay/search.js";
import { number } from "glassay/widgets.js";

/**
 * @param items what there is
 * @param noun its name, in the plural
 * @param text gives the words of an item that a search looks in
 * @param facets the menus: by its name, what gives an item's value or values
 * @param switches the checkboxes: by its name, what tells whether an item stays
 * @param labels by name, the words for a switch, and what puts the values of a menu in words
 * @param tally says how many of the items were found
 * @param onFound takes the items that are left, at the start and after each change
 */
export function filterForm({ items, noun, text, facets = {}, switches = {}, labels = {}, tally }, onFound) {
  const given = here().filters;
  const menus = Object.entries(facets)
    .map(([name, valuesOf]) => new Menu(name, items.map(valuesOf), given[name], labels[name]))
    .filter((menu) => menu.isOfUse);
  const boxes = Object.keys(switches).map((name) =>
    h("input", { type: "checkbox", name, value: "only", checked: Boolean(given[name]) }),
  );
  const prompt = `Search ${noun}`;
  const search = h("input", { type: "search", name: "q", value: given.q, placeholder: prompt, "aria-label": prompt });
  const count = h("output");
  let texts;

  function apply() {
    const matches = matcher(search.value);
    const tests = boxes.filter((box) => box.checked).map((box) => switches[box.name]);
    if (search.value) {
      texts ??= items.map((item) => text(item).toLowerCase());
    }
    const searched = [...items.keys()].filter(
      (position) => matches(texts?.[position]) && tests.every((stays) => stays(items[position])),
    );
    const through = (some) => some.reduce((positions, menu) => menu.keep(positions), searched);
    for (const menu of menus) {
      menu.count(through(menus.filter((other) => other !== menu)));
    }
    const found = through(menus).map((position) => items[position]);
    count.value = tally?.(found) ?? `${number(found.length)} of ${number(items.length)} ${noun}`;
    onFound(found);
  }

  function change() {
    const fields = [search, ...menus.map((menu) => menu.select), ...boxes];
    const values = fields.map(({ name, type, checked, value }) => [name, (type !== "checkbox" || checked) && value]);
    remember({ ...Object.fromEntries(values), page: "" });
    apply();
  }

  search.addEventListener("input", change);
  for (const field of [...menus.map((menu) => menu.select), ...boxes]) {
    field.addEventListener("change", change);
  }
  apply();
  // After Back a browser would fill in the fields as it last saw them, and tell nobody.
  return h(
    "form",
    { class: "filters", autocomplete: "off", onsubmit: (event) => event.preventDefault() },
    search,
    menus.map((menu) => menu.select),
    boxes.map((box) => h("label", {}, box, " ", labels[box.name])),
    count,
  );
}

/** Each option says how many items choosing it would leave. */
class Menu {
  /** @param values of each item, one or several */
  constructor(name, values, chosen, label = (value) => value) {
    this.values = values.map((value) => (Array.isArray(value) ? value : [value]));
    this.label = label;
    const all = [...new Set([chosen, ...this.values.flat()])].filter(Boolean).sort();
    this.options = all.map((value) => h("option", { value, selected: value === chosen }));
    this.select = h("select", { name, "aria-label": name }, h("option", { value: "" }, `Any ${name}`), this.options);
    this.isOfUse = all.some((value) => value === chosen || this.values.some((own) => !own.includes(value)));
  }

  keep(positions) {
    const { value } = this.select;
    return value ? positions.filter((position) => this.values[position].includes(value)) : positions;
  }

  count(positions) {
    const counts = new Map();
    for (const position of positions) {
      for (const value of this.values[position]) {
        counts.set(value, (counts.get(value) ?? 0) + 1);
      }
    }
    for (const option of this.options) {
      option.text = `${this.label(option.value)} (${number(counts.get(option.value) ?? 0)})`;
    }
  }
}
