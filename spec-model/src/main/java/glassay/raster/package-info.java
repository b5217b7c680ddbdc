/** The reference rasterizer's entry points: drawing, clearing and moving pixels. It reads {@code glassay.state} and never
 * validates. {@code docs/internals/rasterizer.md} states its arithmetic. */
@NullMarked
package glassay.raster;

import org.jspecify.annotations.NullMarked;
