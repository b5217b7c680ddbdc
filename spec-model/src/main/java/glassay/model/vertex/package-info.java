/** Current values, vertex arrays and buffer objects (ES 1.1 §2.7 to §2.9). */
@NullMarked
package glassay.model.vertex;

import org.jspecify.annotations.NullMarked;
