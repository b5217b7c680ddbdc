/** The parameters of lights, materials and the lighting model (ES 1.1 §2.12). */
@NullMarked
package glassay.model.lighting;

import org.jspecify.annotations.NullMarked;
