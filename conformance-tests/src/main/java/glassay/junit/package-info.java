/** The suite as JUnit 5 tests, for Maven and for an IDE. */
@NullMarked
package glassay.junit;

import org.jspecify.annotations.NullMarked;
