/** The features of the pipeline that random scenes combine. It may use {@code scene}, {@code random} and the kit. */
@NullMarked
package glassay.catalogue.generated.feature;

import org.jspecify.annotations.NullMarked;
