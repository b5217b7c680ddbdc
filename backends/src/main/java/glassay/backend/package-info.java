/** What an implementation provides in order to be tested. It uses the agent and the image formats of the model. */
@NullMarked
package glassay.backend;

import org.jspecify.annotations.NullMarked;
