/** What the values of an image mean, and the fixed-point numbers that colours are. Uses only {@code glassay.state}. */
@NullMarked
package glassay.raster.pixel;

import org.jspecify.annotations.NullMarked;
