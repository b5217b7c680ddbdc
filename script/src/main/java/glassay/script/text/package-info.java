/** UNDESCRIBED */
@NullMarked
package glassay.script.text;

import org.jspecify.annotations.NullMarked;
