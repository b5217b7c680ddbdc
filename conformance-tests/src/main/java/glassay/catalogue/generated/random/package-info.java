/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.generated.random;

import org.jspecify.annotations.NullMarked;
