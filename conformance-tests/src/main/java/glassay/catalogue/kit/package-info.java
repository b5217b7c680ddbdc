/** What cases are written with: groups, the script builder, the forms of a call, and tiles. It uses no case. */
@NullMarked
package glassay.catalogue.kit;

import org.jspecify.annotations.NullMarked;
