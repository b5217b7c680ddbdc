/** Builds a random scene from features. It may use {@code random} and the kit, and knows no particular feature. */
@NullMarked
package glassay.catalogue.generated.scene;

import org.jspecify.annotations.NullMarked;
