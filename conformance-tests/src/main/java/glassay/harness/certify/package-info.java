/** UNDESCRIBED */
@NullMarked
package glassay.harness.certify;

import org.jspecify.annotations.NullMarked;
