/** Calls as data: scripts, their recording, their text as scripts and as Java, and their replay. It judges nothing, and needs no library. */
@NullMarked
package glassay.script;

import org.jspecify.annotations.NullMarked;
