/** Rewrites a script for an implementation with other constants, or with only OpenGL ES 1.0. Uses scripts and the API's tables. */
@NullMarked
package glassay.script.rewrite;

import org.jspecify.annotations.NullMarked;
