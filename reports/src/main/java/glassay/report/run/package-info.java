/** UNDESCRIBED */
@NullMarked
package glassay.report.run;

import org.jspecify.annotations.NullMarked;
