/** The state of a context: the table of variables, their storage, and what an implementation says of itself. It checks nothing and draws nothing. */
@NullMarked
package glassay.state;

import org.jspecify.annotations.NullMarked;
