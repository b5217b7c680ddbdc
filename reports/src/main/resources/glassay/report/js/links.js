// Links to bugs, causes and verdicts.
import { address } from "glassay/address.js";
import { h } from "glassay/dom.js";
import { badge } from "glassay/widgets.js";

export const bugName = (bug) => `Bug ${bug.number}`;

export const bugLink = (bug) => h("a", { href: address("bug", bug.number) }, `${bugName(bug)}: ${bug.title}`);

/** A line for each. */
export const bugLines = (bugs) =>
  bugs.map((bug) => h("div", { class: "bug-line" }, badge(bug.kind), " ", bugLink(bug)));

export const causeLink = (cause) =>
  h("a", { href: address("cause", cause.id), class: "id" }, `${cause.entryPoint}: ${cause.rule}`);

export const verdictLink = ({ subject }) => h("a", { href: address("verdict", subject) }, subject);
