/** Finds out by drawing what an implementation has chosen, where the texts let it choose and give no query. */
@NullMarked
package glassay.judge.experiment;

import org.jspecify.annotations.NullMarked;
