/** Turns the steps of a program into calls. It knows no particular setting. */
@NullMarked
package glassay.catalogue.generated.program.writer;

import org.jspecify.annotations.NullMarked;
