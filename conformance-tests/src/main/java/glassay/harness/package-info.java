/** Runs cases against a backend: probing, replay, judging and the run as a whole. It knows no case in particular. */
@NullMarked
package glassay.harness;

import org.jspecify.annotations.NullMarked;
