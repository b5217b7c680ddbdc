/** Programs: many draws in one context, with changes of state between them, as a game makes them. It uses its subpackages and {@code generated.picture}. */
@NullMarked
package glassay.catalogue.generated.program;

import org.jspecify.annotations.NullMarked;
