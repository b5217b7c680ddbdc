/** Judges pixels that were read, and tracks those that may legally lie outside their limits. Uses the envelope and findings. */
@NullMarked
package glassay.judge.picture;

import org.jspecify.annotations.NullMarked;
