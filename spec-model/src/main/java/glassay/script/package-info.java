/** Calls as data: scripts, their recording, their text and their replay. It knows no semantics, and replay needs no library. */
@NullMarked
package glassay.script;

import org.jspecify.annotations.NullMarked;
