/**
 * Shading, the per-fragment operations and clears over ranges (ES 1.1 §3.7.12 to §4.2). Uses the other parts of the
 * envelope.
 */
@NullMarked
package glassay.judge.envelope.fragment;

import org.jspecify.annotations.NullMarked;
