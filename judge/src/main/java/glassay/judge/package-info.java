/** Checks what an implementation did against what the model allows. Uses the binding's contract, the model and scripts. */
@NullMarked
package glassay.judge;

import org.jspecify.annotations.NullMarked;
