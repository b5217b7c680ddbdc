/** Judges the trace of a real program: the program by what it asks for, and the implementation by what it does. */
@NullMarked
package glassay.judge.program;

import org.jspecify.annotations.NullMarked;
