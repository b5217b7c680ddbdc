/** The legal choices in which a rasterizer may differ from the reference. Uses only {@code glassay.state}. */
@NullMarked
package glassay.raster.variant;

import org.jspecify.annotations.NullMarked;
