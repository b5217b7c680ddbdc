/**
 * The cases for lights, materials and the lighting equation. It uses the kit and the matrices of the transform cases.
 */
@NullMarked
package glassay.catalogue.lighting;

import org.jspecify.annotations.NullMarked;
