/** Images and their formats, for textures, renderbuffers and surfaces alike. Uses only the API's vocabulary. */
@NullMarked
package glassay.state.image;

import org.jspecify.annotations.NullMarked;
