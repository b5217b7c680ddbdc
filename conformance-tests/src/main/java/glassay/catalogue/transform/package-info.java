/** The cases for matrices, the matrix palette, the viewport and clipping. It uses the kit. */
@NullMarked
package glassay.catalogue.transform;

import org.jspecify.annotations.NullMarked;
