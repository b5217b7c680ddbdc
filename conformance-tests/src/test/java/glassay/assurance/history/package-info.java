/** Bugs that real ports once had, planted in the reference, and the tests that the default run catches them. */
@NullMarked
package glassay.assurance.history;

import org.jspecify.annotations.NullMarked;
