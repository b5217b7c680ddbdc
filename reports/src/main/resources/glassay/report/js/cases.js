// The list of cases, and the views of one case and of one cause.
import { address, linkTo } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { cases, causes, detailsOf, withId } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { findingCard, findingTitle, reduced, ruleText } from "glassay/finding.js";
import { badge, code, facts, fileUrl, heading, joined, plural, quiet, table, textPanel } from "glassay/widgets.js";

const MOST_CAUSES_IN_A_ROW = 3;

const FATAL = ["crash", "timeout"];

export const caseFilters = {
  text: (result) =>
    [result.id, result.status, result.subject, result.reason, ...result.causes.map((cause) => cause.id)].join(" "),
  facets: {
    status: ({ status }) => (FATAL.includes(status) ? [status, "fail"] : status),
    subject: (result) => result.subject,
    area: (result) => result.id.split(".", 1)[0],
    baseline: (result) => result.baseline,
  },
  labels: { fail: "fail, crash or timeout" },
};

export const causeLink = (cause) =>
  h("a", { href: address("cause", cause.id), class: "id" }, `${cause.entryPoint}: ${cause.rule}`);

export function caseList(items) {
  const row = (result) => [
    [badge(result.status), result.baseline && h("div", { class: "quiet" }, result.baseline)],
    linkTo("case", result.id),
    quiet(result.subject),
    [
      result.reason && quiet(result.reason),
      result.causes.slice(0, MOST_CAUSES_IN_A_ROW).map((cause) => h("div", {}, causeLink(cause))),
      result.causes.length > MOST_CAUSES_IN_A_ROW && quiet(`and ${result.causes.length - MOST_CAUSES_IN_A_ROW} more`),
    ],
  ];
  return browser({
    items,
    noun: "cases",
    ...caseFilters,
    render: (page) => table("rows cases", ["Status", "Case", "Subject", "Why"], page.map(row)),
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
  const example = cases[cause.example];
  const details = await detailsOf(example);
  const own = details.findings.filter(({ entry }) =>
    ["severity", "rule", "entryPoint"].every((key) => entry[key] === cause[key]),
  );
  const shown = own.find(({ entry }) => entry.minimal) ?? own[0];
  return [
    heading(findingTitle(cause)),
    ruleText(shown.entry),
    await reduced(shown, details),
    h("p", {}, shown.entry.minimal ? "Reduced from " : "From ", linkTo("case", example.id), ". ", details.note),
    rerunAndOutput(details),
    h("h3", {}, `${plural(cause.cases, "case")} with this cause`),
    caseList(cases.filter((result) => result.causes.includes(cause))),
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
