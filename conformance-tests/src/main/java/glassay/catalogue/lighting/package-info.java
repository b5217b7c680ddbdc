/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.lighting;

import org.jspecify.annotations.NullMarked;
