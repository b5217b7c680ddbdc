/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.kit.state;

import org.jspecify.annotations.NullMarked;
