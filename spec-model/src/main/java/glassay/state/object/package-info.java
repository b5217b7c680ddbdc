/** The named objects of the GL: buffers, textures, renderbuffers and framebuffers. They hold state and check nothing. */
@NullMarked
package glassay.state.object;

import org.jspecify.annotations.NullMarked;
