/** Shrinks a failing script. The caller supplies the way to run one, so this package starts no process. */
@NullMarked
package glassay.judge.reduction;

import org.jspecify.annotations.NullMarked;
