/**
 * Writes the reports from a results file and the files that it links to. It may use
 * {@code report.gate} and {@code report.coverage}.
 */
@NullMarked
package glassay.report.html;

import org.jspecify.annotations.NullMarked;
