/**
 * A whole run: choosing cases, sharing them among workers, confirming failures, and recording the results. It may use
 * the runner and the reports.
 */
@NullMarked
package glassay.harness.certify;

import org.jspecify.annotations.NullMarked;
