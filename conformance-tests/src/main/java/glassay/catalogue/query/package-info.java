/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.query;

import org.jspecify.annotations.NullMarked;
