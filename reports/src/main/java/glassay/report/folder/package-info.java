/**
 * The output folder of a run: its lock, its scripts and pictures, stale results, and the merging of shards. It may
 * use {@code report.html}.
 */
@NullMarked
package glassay.report.folder;

import org.jspecify.annotations.NullMarked;
