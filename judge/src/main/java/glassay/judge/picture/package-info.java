/** UNDESCRIBED */
@NullMarked
package glassay.judge.picture;

import org.jspecify.annotations.NullMarked;
