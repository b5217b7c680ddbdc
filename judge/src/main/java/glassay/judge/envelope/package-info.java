/** The envelope: for each pixel and component, the lowest and the highest value that the specification allows. It takes
 * its geometry and its tables from {@code glassay.raster}. {@code docs/generated/allowances.md} states its allowances. */
@NullMarked
package glassay.judge.envelope;

import org.jspecify.annotations.NullMarked;
