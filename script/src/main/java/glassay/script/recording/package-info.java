/** Turns plain Java calls of GL and EGL into a script. Uses scripts and the API's tables. */
@NullMarked
package glassay.script.recording;

import org.jspecify.annotations.NullMarked;
