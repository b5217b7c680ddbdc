/** Scan conversion: which pixels a point, a line, a triangle or a texture rectangle covers (ES 1.1 §3.3 to §3.5). It takes
 * primitives from {@code geometry} and feeds {@code fragment}. */
@NullMarked
package glassay.raster.scan;

import org.jspecify.annotations.NullMarked;
