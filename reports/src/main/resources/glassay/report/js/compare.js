// Starts the page that compares runs.
import { filterRows } from "glassay/rowfilter.js";
import { searchOnSlash } from "glassay/search.js";
import { offerThemes } from "glassay/theme.js";

offerThemes();
filterRows(document.body);
searchOnSlash();
