// The small parts that all views share.
import { fill, h } from "glassay/dom.js";

const MESSAGE_MILLIS = 1500;

export const number = (count) => count.toLocaleString("en");
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const code = (text) => h("code", {}, text);
export const quiet = (...content) => h("span", { class: "quiet" }, content);
export const heading = (...content) => h("h2", { tabindex: -1 }, content);
export const joined = (items, separator) => items.flatMap((item, index) => (index ? [separator, item] : [item]));

/** The address of a file in the output folder. It cannot lead out of it, or name a scheme. */
export const fileUrl = (path) =>
  `./${path
    .split("/")
    .filter((part) => part !== "..")
    .map(encodeURIComponent)
    .join("/")}`;

/** A status in words. The style sheet adds a sign and a colour. */
export const badge = (kind, label = kind) => h("span", { class: "badge", "data-kind": kind }, label);

/** An id such as "newly-broken", in words. */
export const spaced = (id) => id.replaceAll("-", " ");

export const changeBadge = (change) => change && badge(change, spaced(change));

/** Terms and their values. A pair whose value is empty is left out. */
export function facts(...pairs) {
  const given = pairs.filter(([, value]) => value && value.length !== 0);
  return h(
    "dl",
    { class: "facts" },
    given.map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]),
  );
}

/** Each cell carries its heading, for a screen too narrow for columns. */
export function table(kind, headings, rows) {
  return h(
    "table",
    { class: kind },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell, column) => h("td", { "data-heading": headings[column] }, cell)),
        ),
      ),
    ),
  );
}

/** Text under a title bar, with a button that copies it unless `copied` is null. */
export function panel(title, actions, body, copied) {
  return h(
    "section",
    { class: "panel" },
    h("header", {}, h("h4", {}, title), actions, copied !== null && copyButton(title, copied)),
    body,
  );
}

export const textPanel = (title, text) => panel(title, [], h("pre", { tabindex: 0 }, text), text);

function copyButton(title, text) {
  const button = h("button", { type: "button", title: `Copy: ${title}`, "aria-live": "polite", onclick: copy }, "Copy");
  let reset;
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser forbids copying";
    }
    clearTimeout(reset);
    reset = setTimeout(() => fill(button, "Copy"), MESSAGE_MILLIS);
  }
  return button;
}
