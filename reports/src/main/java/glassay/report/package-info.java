/** Safe text and files, for all of its subpackages. It uses none of them. */
@NullMarked
package glassay.report;

import org.jspecify.annotations.NullMarked;
