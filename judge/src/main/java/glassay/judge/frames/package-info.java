/** The rules that tie pixels or pictures to one another, which no range for one pixel can hold. They are judged from what an implementation drew alone. Uses rules and pixel formats, and neither the rasterizer's stages nor the envelope's. */
@NullMarked
package glassay.judge.frames;

import org.jspecify.annotations.NullMarked;
