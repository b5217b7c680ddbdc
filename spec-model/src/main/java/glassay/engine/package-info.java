/** The small interface between the binding and whatever executes commands. Uses the API's vocabulary and the state. */
@NullMarked
package glassay.engine;

import org.jspecify.annotations.NullMarked;
