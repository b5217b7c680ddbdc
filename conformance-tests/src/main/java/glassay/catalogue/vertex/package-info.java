/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.vertex;

import org.jspecify.annotations.NullMarked;
