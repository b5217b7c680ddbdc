/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.pixel;

import org.jspecify.annotations.NullMarked;
