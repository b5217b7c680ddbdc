/** Agents on other machines and devices: writing them, admitting them, and sharing them among the jobs of a run. */
@NullMarked
package glassay.backend.remote;

import org.jspecify.annotations.NullMarked;
