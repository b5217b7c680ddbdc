/**
 * Finds out what an implementation has, by queries and experiments whose results are not judged. It may use the hosts
 * of {@code glassay.backend.worker}.
 */
@NullMarked
package glassay.harness.probe;

import org.jspecify.annotations.NullMarked;
