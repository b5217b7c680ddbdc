/** The one binding layer: JSR 239's exception contract, and the normal form of every overload. Uses the engine interface and reads client state. */
@NullMarked
package glassay.binding;

import org.jspecify.annotations.NullMarked;
