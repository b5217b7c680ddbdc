/** Texture lookup and filtering over ranges (ES 1.1 §3.7). Uses {@code primitive} and what that uses. */
@NullMarked
package glassay.judge.envelope.texture;

import org.jspecify.annotations.NullMarked;
