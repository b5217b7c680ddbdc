/** Runs foreign code in a process of its own. The worker's side uses no library, since an implementation may bring its own. */
@NullMarked
package glassay.backend.worker;

import org.jspecify.annotations.NullMarked;
