/** The ranges that images hold, and how uploads, copies and reads carry them. Uses {@code range}. */
@NullMarked
package glassay.judge.envelope.image;

import org.jspecify.annotations.NullMarked;
