/** The native drivers that the benchmarks run. */
@NullMarked
package glassay.speed.driver;

import org.jspecify.annotations.NullMarked;
