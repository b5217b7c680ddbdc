/** The semantics of EGL for pbuffers, with its rules: the outcomes that each call may have. Uses the state of EGL, and the GL model for the reference's contexts. */
@NullMarked
package glassay.egl.model;

import org.jspecify.annotations.NullMarked;
