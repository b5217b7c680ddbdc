/**
 * Scripts for a device that cannot host a worker, and the judging of a frame that was captured there. It may use the
 * runner and the reports.
 */
@NullMarked
package glassay.harness.capture;

import org.jspecify.annotations.NullMarked;
