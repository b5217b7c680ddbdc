/** The vocabulary of the API: extensions, tokens, and the command tables of GL and EGL. Uses only the JSR 239 types. */
@NullMarked
package glassay.api;

import org.jspecify.annotations.NullMarked;
