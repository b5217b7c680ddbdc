// The run. Its index is in the page; the details of cases, rules and verdicts are in files that are loaded when needed.
import { h } from "glassay/dom.js";
import { fileUrl } from "glassay/widgets.js";

const index = JSON.parse(document.getElementById("index").textContent);

export const { bugs, causes, rules, disputes } = index;

const numbered = (numbers) => numbers.map((number) => bugs[number - 1]);

export const verdicts = index.verdicts.map((verdict) => ({
  ...verdict,
  bugs: numbered(verdict.bugs),
  heldBackBy: numbered(verdict.heldBackBy),
}));

const bugsAt = (positions) => positions.map((position) => bugs[position]);

export const cases = index.cases.map(
  ([id, status, subject, baseline, change, before, reason, ownCauses, shown, blocked, avoided], position) => ({
    position,
    id,
    status: index.words[status],
    subject: index.words[subject],
    baseline: index.words[baseline],
    change: index.words[change],
    before: index.words[before],
    reason: index.words[reason],
    causes: ownCauses.map((cause) => causes[cause]),
    bugs: { shown: bugsAt(shown), blocked: bugsAt(blocked), avoided: bugsAt(avoided) },
    scene: index.scenes[position],
  }),
);

export const statements = index.statements.map(([title, section, text, ruleIds, caseIds, reason, kind, label]) => ({
  document: index.words[title],
  section,
  text,
  rules: ruleIds,
  cases: caseIds,
  reason,
  status: { kind: index.words[kind], label: index.words[label] },
}));

export const withId = (items, id) => items.find((item) => item.id === id);

export const causeOf = (finding) => withId(causes, `${finding.severity}/${finding.rule}/${finding.entryPoint}`);

export const detailsOf = (result) => detail(result.position);

export const bugsWith = (cause) => bugs.filter((bug) => withId(bug.causes, cause.id));

/** The finding that a bug or a cause has as its example, with its case and the details of that. */
export async function findingAt(place) {
  const result = cases[place.result];
  const details = await detailsOf(result);
  return { result, details, shown: details.findings.findLast(({ position }) => position <= place.finding) };
}

export const casesThatTest = (rule) => casesIn(cases.length + rules.indexOf(rule));

export const casesBehind = (verdict) => casesIn(cases.length + rules.length + verdicts.indexOf(verdict));

async function casesIn(item) {
  const bits = bytesOf(await detail(item));
  return cases.filter(({ position }) => bits[position >> 3] & (1 << (position & 7)));
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

// A page from file:// may not fetch, but it may run a script, which hands over its part.
const parts = new Map();
window.glassayDetails = (items) => {
  document.currentScript.items = items;
};

async function detail(position) {
  const part = index.parts.findLast(({ first }) => first <= position);
  if (!parts.has(part)) {
    parts.set(part, load(part.link));
  }
  return (await parts.get(part))[position - part.first];
}

function load(link) {
  return new Promise((resolve, reject) => {
    const done = ({ target }) =>
      target.items
        ? resolve(target.items)
        : reject(new Error(`${link} is missing or damaged. The report needs its whole folder, not index.html alone.`));
    document.head.append(h("script", { src: fileUrl(link), onload: done, onerror: done }));
  });
}
