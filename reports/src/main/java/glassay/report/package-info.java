/** The results of a run, the verdicts that follow from them, and the files that show them. It runs nothing. */
@NullMarked
package glassay.report;

import org.jspecify.annotations.NullMarked;
