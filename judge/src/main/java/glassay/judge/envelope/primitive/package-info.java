/** UNDESCRIBED */
@NullMarked
package glassay.judge.envelope.primitive;

import org.jspecify.annotations.NullMarked;
