/** What the commands print and save for the terminal's reader. It decides only the exit status. */
@NullMarked
package glassay.cli.output;

import org.jspecify.annotations.NullMarked;
