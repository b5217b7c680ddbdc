/** The golden scenes: plain JSR 239 code, a file for each theme. The comment on a scene says what its picture should show. */
@NullMarked
package glassay.golden.scene;

import org.jspecify.annotations.NullMarked;
