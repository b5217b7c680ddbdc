/** Reads the text of scripts, and Java that is pasted into it. It works out every argument as it reads, and makes no call. */
@NullMarked
package glassay.script.parser;

import org.jspecify.annotations.NullMarked;
