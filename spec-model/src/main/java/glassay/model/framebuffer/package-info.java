/** Renderbuffers, framebuffer objects and their completeness (OES_framebuffer_object, EXT_framebuffer_object §4.4). */
@NullMarked
package glassay.model.framebuffer;

import org.jspecify.annotations.NullMarked;
