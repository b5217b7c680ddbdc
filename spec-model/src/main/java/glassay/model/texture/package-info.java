/** Texture objects, their images and parameters, the environment and coordinate generation (ES 1.1 §3.7 and the Pack). */
@NullMarked
package glassay.model.texture;

import org.jspecify.annotations.NullMarked;
