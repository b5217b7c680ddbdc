/** The GL types of JSR 239: the union of Sun's and Android's flavours, with Khronos's cube-face numbers. */
@NullMarked
package javax.microedition.khronos.opengles;

import org.jspecify.annotations.NullMarked;
