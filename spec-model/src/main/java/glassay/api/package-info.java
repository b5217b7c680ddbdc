/** The vocabulary of the API: extensions, tokens and the one table of entry points. Uses only the JSR 239 types. */
@NullMarked
package glassay.api;

import org.jspecify.annotations.NullMarked;
