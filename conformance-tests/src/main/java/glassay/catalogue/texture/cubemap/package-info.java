/** The cases for cube maps and generated texture coordinates. It uses the kit. */
@NullMarked
package glassay.catalogue.texture.cubemap;

import org.jspecify.annotations.NullMarked;
