// The normative statements of the texts, and what the run shows about each.
import { address, here, linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { statements } from "glassay/data.js";
import { fill, h } from "glassay/dom.js";
import { statusBadge } from "glassay/rules.js";
import { matcher } from "glassay/search.js";
import { heading, number, plural, quiet, table } from "glassay/widgets.js";

const STATUSES = ["passed", "warned", "failed", "not reached", "untestable"];

const link = (filters, label) => h("a", { href: address("statements", "", filters) }, label);

const text = (item) =>
  [item.document, item.section, item.text, item.reason, item.status.label, ...item.rules, ...item.cases].join(" ");

/** A row for each value of a field, whose numbers count what the search finds and lead to it. */
function counts(items, field) {
  const { document, q } = here().filters;
  const matches = matcher(q);
  const found = items.filter((item) => matches(text(item).toLowerCase()));
  const rows = [...new Set(items.map((item) => item[field]))].map((value) => {
    const group = found.filter((item) => item[field] === value);
    const place = { document, q, [field]: value };
    return [
      link(place, value),
      ...STATUSES.map((status) => {
        const count = group.filter((item) => item.status.label === status).length;
        return count > 0 && link({ ...place, status }, number(count));
      }),
      number(group.length),
    ];
  });
  const headings = [field, ...STATUSES, "all"].map((word) => word[0].toUpperCase() + word.slice(1));
  return table("", headings, rows);
}

function row(statement) {
  return [
    statusBadge(statement),
    [statement.text, h("div", {}, quiet(`${statement.document}, ${statement.section}`))],
    [
      statement.reason,
      statement.rules.map((id) => h("div", {}, linkTo("rule", id))),
      statement.cases.map((id) => h("div", {}, quiet("in ", h("a", { href: address("cases", "", { q: id }) }, id)))),
    ],
  ];
}

export function statementsView() {
  const { document: title, section, status, q } = here().filters;
  const items = statements.filter((statement) => !title || statement.document === title);
  const passed = items.filter((statement) => statement.status.label === "passed").length;
  const totals = h("div", { class: "counts" });
  const count = () => fill(totals, counts(items, title ? "section" : "document"));
  const list = browser({
    items,
    noun: "statements",
    text,
    facets: { status: (item) => item.status.label, ...((title || section) && { section: (item) => item.section }) },
    render: (page) =>
      table("rows statements", ["Status", "Statement", "Rules, or why it is untestable"], page.map(row)),
  });
  list.addEventListener("input", count);
  return [
    heading(title ? `Statements of ${title}` : "Statements"),
    h(
      "p",
      {},
      `This run passed ${number(passed)} of ${plural(items.length, "normative statement")}. `,
      "The table is model-labelled, and has the GL’s texts but not EGL’s or the binding’s. ",
      "A statement takes its status from its rules, so it may have failed for another that shares one. ",
      title && link({}, "All documents"),
    ),
    h("details", { open: !(section || status || q) }, h("summary", {}, title ? "By section" : "By document"), count()),
    list,
  ];
}
