/** Matrices, the viewport and clip planes (ES 1.1 §2.10 and §2.11, OES_matrix_palette). */
@NullMarked
package glassay.model.transform;

import org.jspecify.annotations.NullMarked;
