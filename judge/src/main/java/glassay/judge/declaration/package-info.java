/** UNDESCRIBED */
@NullMarked
package glassay.judge.declaration;

import org.jspecify.annotations.NullMarked;
