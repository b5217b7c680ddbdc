/** UNDESCRIBED */
@NullMarked
package glassay.report.result;

import org.jspecify.annotations.NullMarked;
