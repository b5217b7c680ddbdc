/** UNDESCRIBED */
@NullMarked
package glassay.judge.finding;

import org.jspecify.annotations.NullMarked;
