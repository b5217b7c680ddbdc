// The list of cases, and the views of one case and of one cause.
import { address, linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { bugsWith, cases, causes, detailsOf, findingAt, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { findingCard, findingTitle, reduced, ruleText } from "glassay/finding.js";
import { bugLines, bugLink } from "glassay/links.js";
import {
  badge,
  changeBadge,
  code,
  facts,
  fileUrl,
  heading,
  joined,
  plural,
  quiet,
  spaced,
  table,
  textPanel,
} from "glassay/widgets.js";

const MOST_BUGS_IN_A_ROW = 3;
const FATAL = ["crash", "timeout"];

/** The bugs that keep a case from passing. */
export const faultsOf = ({ bugs }) => [...new Set([...bugs.blocked, ...bugs.shown])];

export const caseFilters = {
  text: (result) =>
    [
      result.id,
      result.status,
      spaced(result.change),
      result.subject,
      result.reason,
      ...result.causes.map((cause) => cause.id),
      ...faultsOf(result).map((bug) => bug.title),
    ].join(" "),
  facets: {
    status: ({ status }) => (FATAL.includes(status) ? [status, "fail"] : status),
    subject: (result) => result.subject,
    area: (result) => result.id.split(".", 1)[0],
    change: (result) => result.change,
    baseline: (result) => result.baseline,
  },
  labels: { status: (status) => (status === "fail" ? "fail, crash or timeout" : status), change: spaced },
};

function caseRow(result) {
  const faults = faultsOf(result);
  return [
    [
      badge(result.status),
      result.change && result.change !== result.status && h("div", {}, changeBadge(result.change)),
      result.baseline === "expected" && h("div", {}, quiet("expected")),
    ],
    linkTo("case", result.id),
    quiet(result.subject),
    [
      faults.length === 0 && result.reason && quiet(result.reason),
      faults.slice(0, MOST_BUGS_IN_A_ROW).map((bug) => h("div", {}, bugLink(bug))),
      faults.length > MOST_BUGS_IN_A_ROW && quiet(`and ${faults.length - MOST_BUGS_IN_A_ROW} more`),
      result.before && result.change !== "still-failing" && h("div", {}, quiet(`was ${result.before}`)),
    ],
  ];
}

/** It takes `facets` and `labels` beyond those of every list of cases. */
export function caseList(items, { facets, labels } = {}) {
  return browser({
    items,
    noun: "cases",
    text: caseFilters.text,
    facets: { ...facets, ...caseFilters.facets },
    labels: { ...labels, ...caseFilters.labels },
    render: (page) => table("rows cases", ["Status", "Case", "Subject", "Why"], page.map(caseRow)),
  });
}

export const casesView = () => [heading("Cases"), caseList(cases)];

export async function caseView(id) {
  const result = withId(cases, id);
  if (!result) {
    return null;
  }
  const details = await detailsOf(result);
  const choices = details.choices.map((choice) => [
    linkTo("rule", choice.rule),
    code(choice.call),
    code(choice.expected),
    code(choice.observed),
  ]);
  return [
    heading(badge(result.status), " ", code(id)),
    facts(
      ["Subject", h("a", { href: address("cases", "", { subject: result.subject }) }, result.subject)],
      ["Shows", bugLines(result.bugs.shown)],
      ["Blocked by", bugLines(result.bugs.blocked)],
      ["Went round", bugLines(result.bugs.avoided)],
      ["Change", result.change && [changeBadge(result.change), result.before && ` It was ${result.before}.`]],
      ["Baseline", result.baseline || null],
      ["Note", details.note && h("span", { class: "note" }, details.note)],
    ),
    rerunAndOutput(details),
    await Promise.all(details.findings.map((shown) => findingCard(shown, details))),
    transcript(details),
    details.leftOut > 0 &&
      h(
        "p",
        { class: "quiet" },
        `results.jsonl has ${plural(details.leftOut, "more finding")} or choices of this case.`,
      ),
    result.scene && [
      h("h3", {}, "What the implementation drew"),
      h("img", { class: "scene", src: fileUrl(result.scene), alt: `The scene of ${id}` }),
    ],
    choices.length > 0 && [
      h("h3", {}, "Choices among several legal outcomes"),
      table("rows", ["Rule", "Call", "Allowed", "Observed"], choices),
    ],
    details.rules.length > 0 && [
      h("h3", {}, "Rules put to the test"),
      h(
        "p",
        { class: "ids" },
        joined(
          details.rules.map((rule) => linkTo("rule", rule)),
          " ",
        ),
      ),
    ],
  ];
}

export async function causeView(id) {
  const cause = withId(causes, id);
  if (!cause) {
    return null;
  }
  const example = await findingAt(cause.example);
  return [
    heading(findingTitle(cause)),
    ruleText(example.shown.entry),
    facts(["Part of", bugLines(bugsWith(cause))]),
    await reproduction(example),
    h("h3", {}, `${plural(cause.cases, "case")} with this cause`),
    caseList(cases.filter((result) => result.causes.includes(cause))),
  ];
}

/** All that reproduces a finding, which it takes as `findingAt` gives it. */
export async function reproduction({ result, details, shown }) {
  return [
    await reduced(shown, details),
    h("p", {}, shown.entry.minimal ? "Reduced from " : "From ", linkTo("case", result.id), ". ", details.note),
    rerunAndOutput(details),
  ];
}

export const transcript = (details) =>
  details.transcript.length > 0 && [
    h("h3", {}, "What each call did"),
    table(
      "rows transcript",
      ["Call", "Observed"],
      details.transcript.map(({ call, observed }) => [code(call), code(observed)]),
    ),
  ];

const rerunAndOutput = ({ rerun, output }) => [
  rerun !== "" && textPanel("Run the case again", rerun),
  output !== "" && textPanel("What the worker printed", output),
];
