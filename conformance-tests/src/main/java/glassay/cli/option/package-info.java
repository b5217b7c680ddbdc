/**
 * The options that several commands share, and that Maven takes as properties. They become the harness's own types
 * here.
 */
@NullMarked
package glassay.cli.option;

import org.jspecify.annotations.NullMarked;
