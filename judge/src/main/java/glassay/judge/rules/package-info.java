/** UNDESCRIBED */
@NullMarked
package glassay.judge.rules;

import org.jspecify.annotations.NullMarked;
