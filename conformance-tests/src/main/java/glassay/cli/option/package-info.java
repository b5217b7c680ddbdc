/** UNDESCRIBED */
@NullMarked
package glassay.cli.option;

import org.jspecify.annotations.NullMarked;
