/** The cases for pixel storage and glReadPixels. It uses the kit. */
@NullMarked
package glassay.catalogue.pixel;

import org.jspecify.annotations.NullMarked;
