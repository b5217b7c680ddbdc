/** UNDESCRIBED */
@NullMarked
package glassay.harness.probe;

import org.jspecify.annotations.NullMarked;
