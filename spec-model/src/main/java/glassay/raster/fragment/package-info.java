/** From runs of covered pixels to the framebuffer (ES 1.1 §3.7 to §4.2): stages over a span of fragments, each a short loop
 * over primitive arrays, chosen once for a draw. Uses the vertices of {@code geometry}, {@code table} and {@code pixel}. */
@NullMarked
package glassay.raster.fragment;

import org.jspecify.annotations.NullMarked;
