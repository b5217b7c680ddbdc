/** The state of the per-fragment operations, the write masks and the clear values (ES 1.1 §4.1 and §4.2). */
@NullMarked
package glassay.model.fragment;

import org.jspecify.annotations.NullMarked;
