/** The cases that are drawn at random from a seed. It lists the families of {@code calls} and {@code picture}. */
@NullMarked
package glassay.catalogue.generated;

import org.jspecify.annotations.NullMarked;
