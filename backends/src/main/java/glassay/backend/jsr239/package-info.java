/** The backend for an implementation that has its own {@code EGLContext.getEGL()}. It uses only the API and no library. */
@NullMarked
package glassay.backend.jsr239;

import org.jspecify.annotations.NullMarked;
