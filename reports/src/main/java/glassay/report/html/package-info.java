/** UNDESCRIBED */
@NullMarked
package glassay.report.html;

import org.jspecify.annotations.NullMarked;
