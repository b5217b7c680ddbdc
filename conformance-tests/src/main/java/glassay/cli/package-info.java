/** The command line, and the options that Maven shares with it. */
@NullMarked
package glassay.cli;

import org.jspecify.annotations.NullMarked;
