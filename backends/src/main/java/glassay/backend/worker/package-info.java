/** Runs scripts on an agent: in a worker JVM that a supervisor starts and watches, or in this process. It never judges. */
@NullMarked
package glassay.backend.worker;

import org.jspecify.annotations.NullMarked;
