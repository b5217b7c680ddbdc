/** UNDESCRIBED */
@NullMarked
package glassay.harness.runner;

import org.jspecify.annotations.NullMarked;
