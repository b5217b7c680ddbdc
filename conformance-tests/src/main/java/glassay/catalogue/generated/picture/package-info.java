/**
 * The cases that draw random scenes, and judge them by the envelope or against each other. It may use {@code feature},
 * {@code scene}, {@code random} and the kit.
 */
@NullMarked
package glassay.catalogue.generated.picture;

import org.jspecify.annotations.NullMarked;
