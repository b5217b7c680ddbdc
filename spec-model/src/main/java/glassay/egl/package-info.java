/** EGL on the reference: the binding over the model. Uses the packages below it. */
@NullMarked
package glassay.egl;

import org.jspecify.annotations.NullMarked;
