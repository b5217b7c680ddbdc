/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.transform;

import org.jspecify.annotations.NullMarked;
