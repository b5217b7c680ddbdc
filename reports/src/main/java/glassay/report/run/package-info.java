/**
 * The results of a whole run, their file, and the verdicts that follow from them. It may use {@code report.baseline}.
 */
@NullMarked
package glassay.report.run;

import org.jspecify.annotations.NullMarked;
