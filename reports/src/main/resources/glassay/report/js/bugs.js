// The filters of the overview's bugs, and the view of one bug.
import { address, linkTo } from "glassay/address.js";
import { caseList, reproduction } from "glassay/cases.js";
import { bugs, cases, causes, findingAt, rules, verdicts, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { ruleText } from "glassay/finding.js";
import { bugName, causeLink, verdictLink } from "glassay/links.js";
import { filterRows } from "glassay/rowfilter.js";
import { badge, changeBadge, code, facts, heading, joined, number, plural, quiet, spaced } from "glassay/widgets.js";

/** What a bug can be to a case. */
const EFFECTS = { shown: "shows it", blocked: "blocked by it", avoided: "went round it" };

const OWNERS = {
  driver: "The native driver: its own run shows this bug too.",
  port: "The port: the run of the native driver does not show this bug.",
};

const verdictsWith = (part, bug) => verdicts.filter((verdict) => verdict[part].includes(bug));

export function filterBugs(overview) {
  const bugOf = (row) => bugs[row.dataset.row - 1];
  const subjects = (bug) =>
    [...verdictsWith("bugs", bug), ...verdictsWith("heldBackBy", bug)].map((verdict) => verdict.subject);
  const words = (bug) => [
    bug.kind === "hang" ? "timeout" : "",
    ...bug.methods,
    ...bug.rules,
    ...bug.causes.map((cause) => cause.id),
    ...subjects(bug),
  ];
  const share = (found, fails, noun) => {
    const all = bugs.filter((bug) => bug.fails === fails).length;
    return all > 0 && `${number(found.filter((row) => bugOf(row).fails === fails).length)} of ${plural(all, noun)}`;
  };
  filterRows(overview, {
    noun: "bugs",
    text: (row) => [row.textContent, ...words(bugOf(row))].join(" "),
    facets: {
      kind: (row) => bugOf(row).kind,
      verdict: (row) => subjects(bugOf(row)),
      change: (row) => bugOf(row).change,
      baseline: (row) => bugOf(row).baseline,
      owner: (row) => bugOf(row).owner,
    },
    labels: { change: spaced },
    tally: (found) => [share(found, true, "bug"), share(found, false, "warning")].filter(Boolean).join(", "),
  });
}

export async function bugView(name) {
  const bug = bugs.find((each) => String(each.number) === name);
  if (!bug) {
    return null;
  }
  const effects = (result) => Object.keys(EFFECTS).filter((effect) => result.bugs[effect].includes(bug));
  const own = cases.filter((result) => effects(result).length > 0);
  const reach = (effect, words) => {
    const count = own.filter((result) => result.bugs[effect].includes(bug)).length;
    return count > 0 && h("a", { href: address("bug", name, { effect }) }, words(plural(count, "case")));
  };
  const listed = (items) => joined(items.filter(Boolean), ", ");
  return [
    heading(badge(bug.kind), " ", quiet(bugName(bug)), " ", bug.title),
    ruleText({ ...withId(rules, bug.rules[0]), statement: bug.statement, source: bug.source }),
    facts(
      ["To blame", [listed(bug.methods.map(code)), h("div", { class: "quiet" }, bug.evidence)]],
      [bug.rules.length > 1 ? "Rules" : "Rule", listed(bug.rules.map((rule) => linkTo("rule", rule)))],
      [
        "Cases",
        listed([
          reach("shown", (count) => `${bug.fails ? "fails" : "shows in"} ${count}`),
          reach("blocked", (count) => `blocks ${count}`),
          reach("avoided", (count) => `${count} went round it`),
        ]),
      ],
      [bug.fails ? "Fails" : "Warns of", listed(verdictsWith("bugs", bug).map(verdictLink))],
      [
        "Holds back",
        listed(
          verdictsWith("heldBackBy", bug)
            .filter((verdict) => !verdict.bugs.includes(bug))
            .map(verdictLink),
        ),
      ],
      ["Change", changeBadge(bug.change)],
      ["Baseline", bug.baseline],
      ["Owner", OWNERS[bug.owner]],
    ),
    h("h3", {}, "How to reproduce it"),
    await reproduction(await findingAt(bug.example)),
    h("h3", {}, plural(bug.causes.length, "cause")),
    h(
      "p",
      { class: "quiet" },
      "A cause is a rule and the method that showed it to be broken. A baseline lists causes.",
    ),
    h("ul", { class: "causes" }, bug.causes.map(causeItem)),
    h("h3", { "data-filtered": true, tabindex: -1 }, plural(own.length, "case")),
    caseList(own, { facets: { effect: effects }, labels: { effect: (effect) => EFFECTS[effect] } }),
  ];
}

function causeItem(share) {
  const cause = withId(causes, share.id);
  const all = plural(cause.cases, "case");
  return h(
    "li",
    {},
    causeLink(cause),
    quiet(` in ${share.cases < cause.cases ? `${number(share.cases)} of its ` : ""}${all}`),
  );
}
