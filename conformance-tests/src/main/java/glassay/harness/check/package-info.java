/** Checks the trace of a real program: as it was recorded, or as a backend replays it. */
@NullMarked
package glassay.harness.check;

import org.jspecify.annotations.NullMarked;
