/**
 * The cases, by the chapters of the model. They only say which calls to make: the model says what must come of them.
 */
@NullMarked
package glassay.catalogue;

import org.jspecify.annotations.NullMarked;
