// Rule coverage, and the view of one rule.
import { linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { caseList } from "glassay/cases.js";
import { bugs, casesThatTest, causes, rules, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { ruleText } from "glassay/finding.js";
import { bugLines, causeLink } from "glassay/links.js";
import { badge, code, facts, heading, joined, number, plural, quiet, table } from "glassay/widgets.js";

const STRENGTHS = {
  require: "One outcome passes.",
  allow: "Several outcomes pass.",
  tolerate: "One outcome passes. Another, which a published text backs, is a warning.",
  undefined: "Nothing is asserted, except that the process survives.",
};

export const statusBadge = ({ status }) => badge(status.kind, status.label);

/** What was seen under a rule: the legal choices, and the causes of its findings. */
export function sightings(rule) {
  return [
    causes
      .filter((cause) => cause.rule === rule.id)
      .map((cause) => h("li", {}, causeLink(cause), quiet(` in ${plural(cause.cases, "case")}`))),
    rule.choices.map((choice) =>
      h(
        "li",
        {},
        code(choice.observed),
        quiet(` in ${plural(choice.cases, "case")}, such as `),
        linkTo("case", choice.example),
      ),
    ),
  ].flat();
}

/** A bug may show under another rule than the one that it is blamed on. */
const breaks = (bug, rule) => bug.rules.includes(rule) || bug.causes.some(({ id }) => withId(causes, id).rule === rule);

export function rulesView() {
  const count = (kind) => rules.filter((rule) => rule.status.kind === kind).length;
  const row = (rule) => [
    statusBadge(rule),
    [linkTo("rule", rule.id), h("div", {}, rule.statement, " ", quiet(rule.source))],
    rule.cases > 0 && number(rule.cases),
  ];
  return [
    heading("Rule coverage"),
    h(
      "p",
      {},
      count("unrecorded") > 0
        ? "These results do not record which rules each case tested, so only rules with findings are known."
        : [
            `This run put ${number(rules.length - count("untested"))} of ${plural(rules.length, "rule")} to the test. `,
            count("untested") > 0 && [
              h("a", { href: "#rules?status=untested" }, `Untested: ${number(count("untested"))}`),
              ". A rule is untested if its cases were left out, blocked or unsupported, or if it has none.",
            ],
          ],
    ),
    browser({
      items: rules,
      noun: "rules",
      text: (rule) => [rule.id, rule.statement, rule.source, rule.status.label, rule.extension].join(" "),
      facets: {
        status: (rule) => rule.status.label,
        layer: (rule) => rule.layer,
        extension: (rule) => rule.extension,
        strength: (rule) => rule.strength,
      },
      render: (page) => table("rows rules", ["Status", "Rule", "Cases"], page.map(row)),
    }),
  ];
}

export async function ruleView(id) {
  const rule = withId(rules, id);
  if (!rule) {
    return null;
  }
  const seen = sightings(rule);
  return [
    heading(statusBadge(rule), " ", code(id)),
    ruleText(rule),
    facts(
      ["Strength", rule.strength && [h("strong", {}, rule.strength), " ", quiet(STRENGTHS[rule.strength])]],
      ["Extension", rule.extension],
      [
        "Settles",
        joined(
          rule.disputes.map((dispute) => linkTo("dispute", dispute)),
          ", ",
        ),
      ],
      ["Bugs", bugLines(bugs.filter((bug) => breaks(bug, id)))],
      ["Seen", seen.length > 0 && h("ul", { class: "plain" }, seen)],
    ),
    rule.cases > 0
      ? [h("h3", {}, `${plural(rule.cases, "case")} put it to the test`), caseList(await casesThatTest(rule))]
      : h("p", { class: "empty" }, "No case of this run is recorded as testing this rule."),
  ];
}
