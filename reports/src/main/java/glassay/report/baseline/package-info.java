/** What a baseline expects of a single case. It may use {@code report.result}. */
@NullMarked
package glassay.report.baseline;

import org.jspecify.annotations.NullMarked;
