// The questions on which the texts disagree, and what the implementation chose in each.
import { linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { transcript } from "glassay/cases.js";
import { cases, detailsOf, disputes, rules, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { sightings, statusBadge } from "glassay/rules.js";
import { badge, code, facts, heading, quiet, table, textPanel } from "glassay/widgets.js";

const MOST_SIGHTINGS_IN_A_ROW = 3;

const choiceBadge = ({ result }) => badge(result.badge.kind, result.badge.label);

/** What the judge found, or if that is nothing, what the script's calls answered. */
function seen({ result }, most = Infinity) {
  const lines = result.seen.length
    ? result.seen
    : result.answers.map(({ call, observed }) => `${call.split("(", 1)[0]}: ${observed}`);
  return [
    lines.slice(0, most).map((text) => h("div", {}, code(text))),
    lines.length > most && quiet(`and ${lines.length - most} more`),
    result.reason && h("div", {}, quiet(result.reason)),
    result.caseId && h("div", {}, linkTo("case", result.caseId)),
  ];
}

const words = ({ id, topic, question, positions, ruling, script, whyNoScript, rules, result }) =>
  [
    [id, topic, question, ruling, script, whyNoScript, result.badge.label, ...rules, ...result.seen],
    result.answers.map(({ observed }) => observed),
    positions.flatMap(({ source, says }) => [source, says]),
  ]
    .flat()
    .join(" ");

export function disputesView() {
  const row = (dispute) => [
    choiceBadge(dispute),
    [h("strong", {}, dispute.question), h("div", {}, dispute.ruling), linkTo("dispute", dispute.id)],
    seen(dispute, MOST_SIGHTINGS_IN_A_ROW),
  ];
  return [
    heading("Disputes"),
    h(
      "p",
      {},
      "Where the texts disagree or are silent, glassay has a ruling. The choice comes from the case that runs the dispute’s script, and is “not seen” without one.",
    ),
    browser({
      items: disputes,
      noun: "disputes",
      text: words,
      facets: { choice: (dispute) => dispute.result.badge.label, topic: (dispute) => dispute.topic },
      render: (page) => table("rows disputes", ["Choice", "Question and ruling", "Seen"], page.map(row)),
    }),
  ];
}

export async function disputeView(id) {
  const dispute = withId(disputes, id);
  if (!dispute) {
    return null;
  }
  const ownCase = withId(cases, dispute.result.caseId);
  const ruleRows = dispute.rules
    .map((rule) => withId(rules, rule))
    .map((rule) => [
      statusBadge(rule),
      [linkTo("rule", rule.id), h("div", {}, rule.statement), h("ul", {}, sightings(rule))],
    ]);
  return [
    heading(dispute.question),
    facts(
      ["Dispute", [code(id), quiet(` · ${dispute.topic}`)]],
      ["Ruling", dispute.ruling],
      ["Choice", [choiceBadge(dispute), seen(dispute)]],
    ),
    h("h3", {}, "What the texts say"),
    table(
      "rows positions",
      ["Source", "Says"],
      dispute.positions.map(({ source, says }) => [source, says]),
    ),
    ownCase && transcript(await detailsOf(ownCase)),
    ruleRows.length > 0 && [
      h("h3", {}, "Its rules, in all the cases of the run"),
      table("rows rules", ["Status", "Rule"], ruleRows),
    ],
    dispute.script
      ? textPanel("A script for glassay run", dispute.script)
      : h("p", { class: "quiet" }, dispute.whyNoScript),
  ];
}
