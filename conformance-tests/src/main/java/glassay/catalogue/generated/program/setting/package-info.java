/** What programs change: a table of settings for each part of the pipeline. It uses {@code program.writer}. */
@NullMarked
package glassay.catalogue.generated.program.setting;

import org.jspecify.annotations.NullMarked;
