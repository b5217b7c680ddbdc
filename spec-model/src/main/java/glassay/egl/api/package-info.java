/** The vocabulary of EGL: its commands, errors and token names, and the interface of an engine. It knows no semantics. */
@NullMarked
package glassay.egl.api;

import org.jspecify.annotations.NullMarked;
