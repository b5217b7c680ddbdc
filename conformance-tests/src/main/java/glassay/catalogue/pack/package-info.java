/** The cases for the nine extensions of the Extension Pack. */
@NullMarked
package glassay.catalogue.pack;

import org.jspecify.annotations.NullMarked;
