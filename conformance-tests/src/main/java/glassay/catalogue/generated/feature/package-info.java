/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.generated.feature;

import org.jspecify.annotations.NullMarked;
