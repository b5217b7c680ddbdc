/** UNDESCRIBED */
@NullMarked
package glassay.judge.envelope.fragment;

import org.jspecify.annotations.NullMarked;
