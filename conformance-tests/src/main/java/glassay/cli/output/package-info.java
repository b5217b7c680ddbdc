/** UNDESCRIBED */
@NullMarked
package glassay.cli.output;

import org.jspecify.annotations.NullMarked;
