/** What the values of an image mean, and the fixed-point numbers that colours are. Uses only {@code glassay.state} and
 * {@code variant}. */
@NullMarked
package glassay.raster.pixel;

import org.jspecify.annotations.NullMarked;
