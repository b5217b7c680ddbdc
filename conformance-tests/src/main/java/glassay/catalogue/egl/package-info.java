/** The cases for EGL10 and EGL11 on pbuffers. Uses the kit, the harness and the state of EGL. */
@NullMarked
package glassay.catalogue.egl;

import org.jspecify.annotations.NullMarked;
