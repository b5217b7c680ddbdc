/** Enables, hints, the simple getters, limits and strings (ES 1.1 chapters 5 and 6). */
@NullMarked
package glassay.model.query;

import org.jspecify.annotations.NullMarked;
