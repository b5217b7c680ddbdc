/** State variables, the vectors that hold their values, and what a query reports of them. Uses {@code value}. */
@NullMarked
package glassay.state.variable;

import org.jspecify.annotations.NullMarked;
