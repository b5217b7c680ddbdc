/** Brings the agent's recorder to a program: as a Java agent of a process that it starts, or as a library. */
@NullMarked
package glassay.backend.record;

import org.jspecify.annotations.NullMarked;
