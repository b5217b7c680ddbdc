/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.framebuffer;

import org.jspecify.annotations.NullMarked;
