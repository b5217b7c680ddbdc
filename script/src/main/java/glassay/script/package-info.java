/** Calls as data, their observations, and their binary form and replay. It judges nothing. Uses the API's tables and the agent. */
@NullMarked
package glassay.script;

import org.jspecify.annotations.NullMarked;
