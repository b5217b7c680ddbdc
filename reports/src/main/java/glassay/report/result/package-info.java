/** The result of one case, as a results file has it. It may use the judge's findings. */
@NullMarked
package glassay.report.result;

import org.jspecify.annotations.NullMarked;
