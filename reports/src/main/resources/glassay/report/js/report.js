// Starts the report, and shows the view that the address names. The overview is in the page itself.
import { here } from "glassay/address.js";
import { bugView, filterBugs } from "glassay/bugs.js";
import { casesView, caseView, causeView } from "glassay/cases.js";
import { disputesView, disputeView } from "glassay/disputes.js";
import { fill, h } from "glassay/dom.js";
import { galleryView } from "glassay/gallery.js";
import { rulesView, ruleView } from "glassay/rules.js";
import { searchOnSlash } from "glassay/search.js";
import { statementsView } from "glassay/statements.js";
import { offerThemes } from "glassay/theme.js";
import { verdictView } from "glassay/verdicts.js";
import { heading } from "glassay/widgets.js";

/** Each view, with the tab that it belongs to. */
const VIEWS = new Map([
  ["bug", [bugView, "overview"]],
  ["verdict", [verdictView, "overview"]],
  ["cause", [causeView, "overview"]],
  ["cases", [casesView, "cases"]],
  ["case", [caseView, "cases"]],
  ["rules", [rulesView, "rules"]],
  ["rule", [ruleView, "rules"]],
  ["statements", [statementsView, "statements"]],
  ["disputes", [disputesView, "disputes"]],
  ["dispute", [disputeView, "disputes"]],
  ["gallery", [galleryView, "gallery"]],
]);

const overview = document.getElementById("overview-view");
const stage = document.getElementById("view");
const tabs = document.getElementById("tabs");
const title = document.title;
let latest = 0;

async function content(render, { view, name }) {
  try {
    return (await render(name)) ?? [heading("Not in this report"), h("p", {}, `This run has no ${view} “${name}”.`)];
  } catch (problem) {
    return [heading("This view cannot be shown"), h("p", { class: "notice" }, problem.message)];
  }
}

async function show(isFirst) {
  const place = here();
  const [render, tab] = VIEWS.get(place.view) ?? [null, "overview"];
  const turn = ++latest;
  const elements = render && (await content(render, place));
  if (turn !== latest) {
    return;
  }
  fill(stage, elements);
  stage.dataset.view = place.view;
  overview.hidden = Boolean(render);
  if (!render) {
    filterBugs(overview);
  }
  document.title = render ? `${place.view} ${place.name} · ${title}` : title;
  for (const link of tabs.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  }
  // An address with filters is about the list, which may be far down its view.
  const list = Object.keys(place.filters).length > 0 && stage.querySelector("[data-filtered]");
  const anchor = render ? list : document.getElementById(place.view);
  const target = anchor || stage.querySelector("h2");
  if (!isFirst) {
    target?.focus({ preventScroll: true });
  }
  if (history.state?.scroll !== undefined) {
    scrollTo(0, history.state.scroll);
  } else if (anchor) {
    anchor.scrollIntoView();
  } else {
    scrollTo(0, 0);
  }
}

// Views are built after the browser would restore the place, so each step of the history keeps its own.
history.scrollRestoration = "manual";
const keepPlace = () => history.replaceState({ scroll: scrollY }, "");
document.addEventListener("click", (event) => {
  if (event.target.closest("a[href^='#']")) {
    keepPlace();
  }
});
addEventListener("hashchange", () => show(false));
offerThemes();
// It does not wait for "hashchange", which could come after the next key.
searchOnSlash(() => {
  keepPlace();
  history.pushState(null, "", "#cases");
  return show(false);
});
tabs.hidden = false;
await show(true);
