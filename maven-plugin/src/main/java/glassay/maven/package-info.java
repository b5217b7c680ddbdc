/** The Maven plugin. It starts the stand-alone jar, and uses no class of glassay's. */
@NullMarked
package glassay.maven;

import org.jspecify.annotations.NullMarked;
