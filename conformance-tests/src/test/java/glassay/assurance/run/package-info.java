/** Finds out cheaply whether the default run fails an implementation that is nearly the reference. The mutation benchmark compiles this package too, so it uses no test library. */
@NullMarked
package glassay.assurance.run;

import org.jspecify.annotations.NullMarked;
