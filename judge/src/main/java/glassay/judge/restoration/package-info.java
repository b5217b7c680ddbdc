/** Brings a context that an implementation hands out again back to its initial state, and checks that it is there. */
@NullMarked
package glassay.judge.restoration;

import org.jspecify.annotations.NullMarked;
