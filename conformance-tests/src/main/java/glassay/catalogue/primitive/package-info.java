/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.primitive;

import org.jspecify.annotations.NullMarked;
