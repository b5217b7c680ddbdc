/** Groups the findings of a run into bugs, and ranks and names those. It may use the results of cases, and not a run. */
@NullMarked
package glassay.report.bug;

import org.jspecify.annotations.NullMarked;
