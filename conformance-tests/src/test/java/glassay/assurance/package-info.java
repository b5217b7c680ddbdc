/** Faulty implementations, made from the table of entry points, and the test that the default run catches them. */
@NullMarked
package glassay.assurance;

import org.jspecify.annotations.NullMarked;
