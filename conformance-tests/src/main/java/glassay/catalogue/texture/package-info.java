/** The cases for texture objects, images, sampling and the texture environment. It uses the kit. */
@NullMarked
package glassay.catalogue.texture;

import org.jspecify.annotations.NullMarked;
