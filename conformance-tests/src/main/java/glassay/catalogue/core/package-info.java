/** The cases for OpenGL ES 1.1 itself and its optional profile extensions. */
@NullMarked
package glassay.catalogue.core;

import org.jspecify.annotations.NullMarked;
