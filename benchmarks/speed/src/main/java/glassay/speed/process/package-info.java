/** Times whole commands, from the start of their JVM to its end. */
@NullMarked
package glassay.speed.process;

import org.jspecify.annotations.NullMarked;
