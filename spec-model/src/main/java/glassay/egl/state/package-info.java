/** What EGL holds: configs, pbuffers, contexts and threads. Uses the vocabulary of EGL and the state of GL. */
@NullMarked
package glassay.egl.state;

import org.jspecify.annotations.NullMarked;
