/** The index of all rules. It uses every package that declares one, and none of them uses it. */
@NullMarked
package glassay.judge.rules;

import org.jspecify.annotations.NullMarked;
