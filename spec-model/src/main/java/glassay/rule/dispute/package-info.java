/** The questions on which the texts disagree or are silent, each with its ruling. The rules that carry a ruling out name its dispute. Uses only {@code glassay.rule} and {@code glassay.api}. */
@NullMarked
package glassay.rule.dispute;

import org.jspecify.annotations.NullMarked;
