/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.texture.cubemap;

import org.jspecify.annotations.NullMarked;
