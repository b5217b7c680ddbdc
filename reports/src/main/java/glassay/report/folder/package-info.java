/** UNDESCRIBED */
@NullMarked
package glassay.report.folder;

import org.jspecify.annotations.NullMarked;
