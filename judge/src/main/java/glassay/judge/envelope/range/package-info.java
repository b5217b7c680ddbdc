/**
 * Interval arithmetic over batches of pixels, and the allowances that widen it. Uses no other part of the envelope.
 */
@NullMarked
package glassay.judge.envelope.range;

import org.jspecify.annotations.NullMarked;
