/**
 * The cases for the draw commands, and for how points, lines, triangles and rectangles are rasterized. It uses the
 * kit.
 */
@NullMarked
package glassay.catalogue.primitive;

import org.jspecify.annotations.NullMarked;
