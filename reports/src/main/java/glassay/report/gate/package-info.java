/** Holds a whole run to a baseline, and reads and rewrites the baseline's file. It may use {@code report.run}. */
@NullMarked
package glassay.report.gate;

import org.jspecify.annotations.NullMarked;
