/** The specification's tables for texturing and fragments, as descriptions that any arithmetic can evaluate. Uses only
 * {@code glassay.state}. */
@NullMarked
package glassay.raster.table;

import org.jspecify.annotations.NullMarked;
