/** Finds by experiment which call of a reduced script is to blame for its failure. It starts no process. */
@NullMarked
package glassay.judge.blame;

import org.jspecify.annotations.NullMarked;
