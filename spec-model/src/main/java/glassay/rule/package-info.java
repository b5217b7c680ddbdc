/** What a verdict cites: rules, their strength and their sources. Uses only the API's vocabulary. */
@NullMarked
package glassay.rule;

import org.jspecify.annotations.NullMarked;
