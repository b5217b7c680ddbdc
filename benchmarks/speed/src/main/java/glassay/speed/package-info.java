/** The command line of the benchmarks, and the tables that they print. */
@NullMarked
package glassay.speed;

import org.jspecify.annotations.NullMarked;
