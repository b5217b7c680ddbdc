/** UNDESCRIBED */
@NullMarked
package glassay.report.coverage;

import org.jspecify.annotations.NullMarked;
