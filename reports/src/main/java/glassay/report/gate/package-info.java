/** UNDESCRIBED */
@NullMarked
package glassay.report.gate;

import org.jspecify.annotations.NullMarked;
