// One finding in full: allowed against observed, the pictures, and what reproduces it.
import { address, linkTo } from "glassay/address.js";
import { causeOf } from "glassay/data.js";
import { diagnosticPanel } from "glassay/diagnostic.js";
import { h } from "glassay/dom.js";
import { inspector } from "glassay/inspector.js";
import { listing } from "glassay/listing.js";
import { badge, code, facts, fileUrl, plural, quiet } from "glassay/widgets.js";

export const severityBadge = (severity) => badge(severity === "failure" ? "fail" : "warn", severity);

export const findingTitle = ({ severity, entryPoint, rule }) => [
  severityBadge(severity),
  " ",
  code(entryPoint),
  " breaks ",
  linkTo("rule", rule),
];

export const ruleText = ({ statement, source, inference, layer }) =>
  h(
    "blockquote",
    {},
    statement,
    " ",
    quiet(source, layer && ` · ${layer} layer`),
    Boolean(inference) && h("div", {}, quiet(inference)),
  );

/** The finding as the reduced script shows it, if there is one. */
export async function reduced(shown, details) {
  const { minimal, diagnostic } = shown.entry;
  if (!minimal) {
    return asFound(shown, details);
  }
  const title = `${minimal.isMinimal ? "Minimal script" : "Reduced script, perhaps not minimal"} · ${plural(minimal.calls, "call")}`;
  return [
    await evidence({ ...minimal, diagnostic }, details),
    shown.minimal && listing(title, shown.minimal),
    shown.java && listing("Java reproducer", shown.java),
    minimal.javaMe && h("p", {}, h("a", { href: fileUrl(minimal.javaMe) }, "The reproducer for Java ME")),
  ];
}

/** The finding as its own case shows it. */
async function asFound({ entry, script }, details) {
  // A reduced finding shows the diagnostic already.
  const own = entry.minimal ? { ...entry, diagnostic: null } : entry;
  return [await evidence(own, details), script && listing(`The case’s script · call ${entry.step}`, script)];
}

export async function findingCard(shown, details) {
  const { entry } = shown;
  const cause = causeOf(entry);
  const hasPictureAndReduction = entry.picture && entry.minimal;
  const folded = (summary, content) => h("details", {}, h("summary", {}, summary), content);
  return h(
    "article",
    { class: "card" },
    h("h3", {}, findingTitle(entry)),
    ruleText(entry),
    hasPictureAndReduction
      ? [
          await asFound(shown, details),
          folded(`Reduced to ${plural(entry.minimal.calls, "call")}`, await reduced(shown, details)),
        ]
      : [await reduced(shown, details), entry.minimal && folded("Before reduction", await asFound(shown, details))],
    cause &&
      h(
        "p",
        {},
        h(
          "a",
          { href: address("cause", cause.id) },
          `This cause, in ${plural(cause.cases, "case")}${cause.isReduced && !entry.minimal ? ", and its minimal script" : ""}`,
        ),
      ),
  );
}

async function evidence({ call, expected, observed, picture, diagnostic }, details) {
  return [
    h(
      "div",
      { class: "evidence" },
      facts(
        ["Call", call && code(call)],
        ["Allowed", h("code", { class: "allowed" }, expected)],
        ["Observed", h("code", { class: "observed" }, observed)],
      ),
    ),
    diagnostic && diagnosticPanel(diagnostic),
    picture && (await inspector(picture, details.values[picture.values])),
  ];
}
