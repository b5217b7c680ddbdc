/** The immutable values that state variables hold. Uses only Commons Math. */
@NullMarked
package glassay.state.value;

import org.jspecify.annotations.NullMarked;
