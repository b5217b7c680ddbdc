/** UNDESCRIBED */
@NullMarked
package glassay.harness.capture;

import org.jspecify.annotations.NullMarked;
