/** Sets runs side by side, by verdict, rule and dispute. It reads results files and nothing else. */
@NullMarked
package glassay.report.compare;

import org.jspecify.annotations.NullMarked;
