/** UNDESCRIBED */
@NullMarked
package glassay.report.baseline;

import org.jspecify.annotations.NullMarked;
