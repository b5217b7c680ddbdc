/** Pictures as raw values: planes, their comparison, and image files. Uses ImageIO and the model's packing of colours. */
@NullMarked
package glassay.golden;

import org.jspecify.annotations.NullMarked;
