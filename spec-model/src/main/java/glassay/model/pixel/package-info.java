/** Pixel storage and reading (ES 1.1 §3.6 and §4.3). */
@NullMarked
package glassay.model.pixel;

import org.jspecify.annotations.NullMarked;
