// Starts the page that compares runs.
import { searchOnSlash } from "glassay/search.js";
import { sieve } from "glassay/sieve.js";
import { offerThemes } from "glassay/theme.js";

offerThemes();
sieve(document.body);
searchOnSlash();
