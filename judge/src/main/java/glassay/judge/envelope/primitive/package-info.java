/**
 * Which pixels a primitive must and may cover, and how its data vary there (ES 1.1 §3.3 to §3.5). Uses {@code range}
 * and {@code image}.
 */
@NullMarked
package glassay.judge.envelope.primitive;

import org.jspecify.annotations.NullMarked;
