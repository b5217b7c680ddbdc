/** The EGL types of JSR 239: the union of Sun's and Android's flavours. */
@NullMarked
package javax.microedition.khronos.egl;

import org.jspecify.annotations.NullMarked;
