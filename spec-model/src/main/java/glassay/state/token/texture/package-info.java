/** The tokens of texturing (ES 1.1 §3.7), as one type for each set that a parameter accepts. Uses {@code token}. */
@NullMarked
package glassay.state.token.texture;

import org.jspecify.annotations.NullMarked;
