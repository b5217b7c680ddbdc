/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.base;

import org.jspecify.annotations.NullMarked;
