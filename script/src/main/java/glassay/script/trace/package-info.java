/** What a real program did, as a stream of events, and the files that hold it. */
@NullMarked
package glassay.script.trace;

import org.jspecify.annotations.NullMarked;
