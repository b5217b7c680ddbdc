/** How a case has changed since an earlier run or a baseline. It may use {@code report.baseline}. */
@NullMarked
package glassay.report.change;

import org.jspecify.annotations.NullMarked;
