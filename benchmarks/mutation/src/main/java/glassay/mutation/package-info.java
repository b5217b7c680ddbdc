/** The mutation benchmark. It may use the whole suite and PIT's engine, and nothing uses it. */
@NullMarked
package glassay.mutation;

import org.jspecify.annotations.NullMarked;
