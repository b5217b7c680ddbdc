/** The commands of {@code glassay.jar}. They parse, call the harness or the reports, and print. */
@NullMarked
package glassay.cli;

import org.jspecify.annotations.NullMarked;
