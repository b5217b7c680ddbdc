/** From vertex arrays to clipped primitives in window coordinates (ES 1.1 chapter 2), all in double precision. It ends at
 * {@link glassay.raster.geometry.PrimitiveSink} and uses only {@code glassay.state}. */
@NullMarked
package glassay.raster.geometry;

import org.jspecify.annotations.NullMarked;
