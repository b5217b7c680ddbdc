/** What a run shows about each rule, statement and dispute. It may use {@code report.run}. */
@NullMarked
package glassay.report.coverage;

import org.jspecify.annotations.NullMarked;
