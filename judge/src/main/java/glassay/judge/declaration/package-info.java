/** Judges what an implementation declares: the types, methods and constants of its copy of the API. Uses findings, and runs no call. */
@NullMarked
package glassay.judge.declaration;

import org.jspecify.annotations.NullMarked;
