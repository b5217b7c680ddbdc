/** Counts, sizes and numbers of objects around the powers of two at which a port's buffers and counters end. */
@NullMarked
package glassay.catalogue.size;

import org.jspecify.annotations.NullMarked;
