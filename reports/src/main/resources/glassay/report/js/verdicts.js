// The view of one verdict: why it is what it is, and the bugs and cases behind it.
import { caseList, faultsOf } from "glassay/cases.js";
import { casesBehind, verdicts } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { bugLines } from "glassay/links.js";
import { badge, facts, heading, plural } from "glassay/widgets.js";

/** For the grades that need no reason of their own. */
const MEANINGS = {
  pass: "The whole catalogue ran, and each of its cases passed or was unsupported.",
  not_advertised: "The implementation does not advertise it, and none of its cases passed.",
  not_judged: "None of its cases came to a verdict.",
  warn: "No bug was found, but there are warnings.",
};

export async function verdictView(subject) {
  const verdict = verdicts.find((each) => each.subject === subject);
  if (!verdict) {
    return null;
  }
  const rank = (result) => faultsOf(result)[0]?.number ?? Number.MAX_SAFE_INTEGER;
  const behind = (await casesBehind(verdict)).sort((one, other) => rank(one) - rank(other));
  return [
    heading(badge(verdict.grade.kind, verdict.grade.label), " ", subject),
    facts(
      ["Why", verdict.reason || MEANINGS[verdict.grade.kind]],
      ["Claim", verdict.claim],
      ["Its cases", verdict.tally],
      ["Its bugs", bugLines(verdict.bugs)],
      ["Held back by", bugLines(verdict.heldBackBy.filter((bug) => !verdict.bugs.includes(bug)))],
    ),
    behind.length > 0 && [
      h("h3", {}, `${plural(behind.length, "case")} behind this verdict`),
      h(
        "p",
        { class: "quiet" },
        "These are its own cases, and any about other subjects that show its bugs. Those with the worst bugs come first.",
      ),
      caseList(behind),
    ],
  ];
}
