/** The EGL interfaces of JSR 239 over an engine: the exception contract, and handles as objects. Uses the vocabulary of EGL and the GL binding. */
@NullMarked
package glassay.egl.binding;

import org.jspecify.annotations.NullMarked;
