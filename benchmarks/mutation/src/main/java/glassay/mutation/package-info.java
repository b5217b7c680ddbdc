/** The mutation benchmarks. They may use the whole suite and PIT's engine, and nothing uses them. */
@NullMarked
package glassay.mutation;

import org.jspecify.annotations.NullMarked;
