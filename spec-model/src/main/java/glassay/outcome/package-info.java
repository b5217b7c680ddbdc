/** How the model says what may happen: validation, the set of allowed outcomes, and the answers that they carry. Uses rules, state and the engine's replies. */
@NullMarked
package glassay.outcome;

import org.jspecify.annotations.NullMarked;
