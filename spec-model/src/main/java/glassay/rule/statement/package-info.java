/** The normative statements of the texts, each with the rules that test it. It may use {@code rule}. */
@NullMarked
package glassay.rule.statement;

import org.jspecify.annotations.NullMarked;
