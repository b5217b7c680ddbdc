// Starts the page that compares runs.
import { address, here, remember } from "glassay/address.js";
import { filterRows } from "glassay/rowfilter.js";
import { searchOnSlash } from "glassay/search.js";
import { offerThemes } from "glassay/theme.js";
import { spaced } from "glassay/widgets.js";

function show() {
  filterRows(document.body, {
    noun: "rows",
    facets: { change: (row) => row.dataset.changes.split(" ") },
    switches: { differences: (row) => row.dataset.row === "differs" },
    labels: { change: spaced, differences: "Only differences" },
  });
  document.getElementById(here().view)?.scrollIntoView();
}

// A link to a section keeps the filters.
for (const link of document.querySelectorAll("[data-section]")) {
  const section = link.hash.slice(1);
  link.addEventListener("click", () => {
    link.hash = address(section, "", here().filters);
  });
}
addEventListener("hashchange", show);
if (!location.hash && "onlyDifferences" in document.body.dataset) {
  remember({ differences: "only" });
}
offerThemes();
show();
searchOnSlash();
