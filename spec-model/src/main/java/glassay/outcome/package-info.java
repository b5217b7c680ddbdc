/** How the models of GL and EGL say what may happen: validation, the set of allowed outcomes, and their answers. Uses rules, state and the engine's replies. */
@NullMarked
package glassay.outcome;

import org.jspecify.annotations.NullMarked;
