/** The cases for renderbuffers and framebuffer objects. It uses the kit. */
@NullMarked
package glassay.catalogue.framebuffer;

import org.jspecify.annotations.NullMarked;
