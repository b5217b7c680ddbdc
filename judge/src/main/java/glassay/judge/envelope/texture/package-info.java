/** UNDESCRIBED */
@NullMarked
package glassay.judge.envelope.texture;

import org.jspecify.annotations.NullMarked;
