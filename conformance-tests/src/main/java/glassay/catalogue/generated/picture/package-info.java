/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.generated.picture;

import org.jspecify.annotations.NullMarked;
