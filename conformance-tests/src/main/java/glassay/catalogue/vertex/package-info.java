/** The cases for current values, vertex arrays and buffer objects. It uses the kit, and lighting to show normals. */
@NullMarked
package glassay.catalogue.vertex;

import org.jspecify.annotations.NullMarked;
