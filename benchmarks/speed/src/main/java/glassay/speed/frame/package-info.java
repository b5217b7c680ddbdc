/** Times single frames with JMH, each in a JVM of its own. */
@NullMarked
package glassay.speed.frame;

import org.jspecify.annotations.NullMarked;
