/** The drawing commands, and the state of points, lines, polygons and fog (ES 1.1 §2.8 and chapter 3). */
@NullMarked
package glassay.model.primitive;

import org.jspecify.annotations.NullMarked;
