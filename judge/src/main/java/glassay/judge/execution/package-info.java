/** What came of running a case, as the runner gives it and the reports take it. It may use findings and tiles. */
@NullMarked
package glassay.judge.execution;

import org.jspecify.annotations.NullMarked;
