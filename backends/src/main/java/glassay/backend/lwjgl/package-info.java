/** Our binding over a native OpenGL ES 1.1 driver, reached through EGL. The only package that uses LWJGL. */
@NullMarked
package glassay.backend.lwjgl;

import org.jspecify.annotations.NullMarked;
