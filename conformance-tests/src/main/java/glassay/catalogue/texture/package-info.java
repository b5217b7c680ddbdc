/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.texture;

import org.jspecify.annotations.NullMarked;
