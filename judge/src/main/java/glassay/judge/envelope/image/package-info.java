/** UNDESCRIBED */
@NullMarked
package glassay.judge.envelope.image;

import org.jspecify.annotations.NullMarked;
