// The questions on which the texts disagree, and the side that the implementation took in each.
import { linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { disputes, rules, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { sightings, standingBadge } from "glassay/rules.js";
import { badge, code, facts, heading, quiet, table, textPanel } from "glassay/widgets.js";

const MOST_SIGHTINGS_IN_A_ROW = 3;

const sideBadge = ({ side }) => badge(side.kind, side.label);

export function disputesView() {
  const row = (dispute) => [
    sideBadge(dispute),
    [h("strong", {}, dispute.question), h("div", {}, dispute.ruling), linkTo("dispute", dispute.id)],
    [
      dispute.seen.slice(0, MOST_SIGHTINGS_IN_A_ROW).map((text) => h("div", {}, code(text))),
      dispute.seen.length > MOST_SIGHTINGS_IN_A_ROW &&
        quiet(`and ${dispute.seen.length - MOST_SIGHTINGS_IN_A_ROW} more`),
    ],
  ];
  return [
    heading("Disputes"),
    h(
      "p",
      {},
      "Where the texts disagree or are silent, glassay has a ruling. The side is read from the rules that enforce it, and a rule may cover more than its dispute. To be sure, run the dispute’s script.",
    ),
    browser({
      items: disputes,
      noun: "disputes",
      text: (dispute) => [dispute.id, dispute.question, dispute.ruling, ...dispute.rules].join(" "),
      facets: { side: (dispute) => dispute.side.label, topic: (dispute) => dispute.topic },
      render: (page) => table("rows disputes", ["Side", "Question and ruling", "Seen"], page.map(row)),
    }),
  ];
}

export function disputeView(id) {
  const dispute = withId(disputes, id);
  if (!dispute) {
    return null;
  }
  const ruleRows = dispute.rules
    .map((rule) => withId(rules, rule))
    .map((rule) => [
      standingBadge(rule),
      [linkTo("rule", rule.id), h("div", {}, rule.statement), h("ul", {}, sightings(rule))],
    ]);
  return [
    heading(dispute.question),
    facts(
      ["Dispute", [code(id), quiet(` · ${dispute.topic}`)]],
      ["Ruling", dispute.ruling],
      ["Side taken", sideBadge(dispute)],
    ),
    h("h3", {}, "What the texts say"),
    table(
      "rows positions",
      ["Source", "Says"],
      dispute.positions.map(({ source, says }) => [source, says]),
    ),
    ruleRows.length > 0 && [
      h("h3", {}, "What this implementation did"),
      table("rows rules", ["Standing", "Rule"], ruleRows),
    ],
    dispute.script
      ? textPanel("A script for glassay run", dispute.script)
      : h("p", { class: "quiet" }, dispute.whyNoScript),
  ];
}
