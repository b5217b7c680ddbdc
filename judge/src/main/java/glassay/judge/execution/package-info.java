/** UNDESCRIBED */
@NullMarked
package glassay.judge.execution;

import org.jspecify.annotations.NullMarked;
