/** The sets of tokens that parameters accept, one enum for each. Uses only the API's vocabulary. */
@NullMarked
package glassay.state.token;

import org.jspecify.annotations.NullMarked;
