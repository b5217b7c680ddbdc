/** UNDESCRIBED */
@NullMarked
package glassay.judge.envelope.range;

import org.jspecify.annotations.NullMarked;
