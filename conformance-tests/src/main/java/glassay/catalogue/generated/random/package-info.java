/**
 * Seeded randomness: families of cases, and the arbitraries that all generators share. It may use jqwik, the kit and
 * {@code Case}.
 */
@NullMarked
package glassay.catalogue.generated.random;

import org.jspecify.annotations.NullMarked;
