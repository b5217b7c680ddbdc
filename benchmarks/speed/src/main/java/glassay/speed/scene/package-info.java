/** What is timed: frames drawn through JSR 239 alone, so that every implementation gets the same calls. */
@NullMarked
package glassay.speed.scene;

import org.jspecify.annotations.NullMarked;
