/** The model as a backend. */
@NullMarked
package glassay.backend.reference;

import org.jspecify.annotations.NullMarked;
