/** UNDESCRIBED */
@NullMarked
package glassay.script.rewrite;

import org.jspecify.annotations.NullMarked;
