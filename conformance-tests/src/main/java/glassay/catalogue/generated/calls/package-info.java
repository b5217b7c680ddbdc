/** Random sequences of calls, which the model guides as they are written. It may use {@code random} and the kit. */
@NullMarked
package glassay.catalogue.generated.calls;

import org.jspecify.annotations.NullMarked;
