/** What an implementation provides in order to be tested. Uses only the image formats of the model. */
@NullMarked
package glassay.backend;

import org.jspecify.annotations.NullMarked;
