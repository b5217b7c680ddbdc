/** The Markdown that the benchmarks print. */
@NullMarked
package glassay.speed.output;

import org.jspecify.annotations.NullMarked;
