/** What cases are written with: groups, a GL that records, and the forms of a call. */
@NullMarked
package glassay.catalogue.kit;

import org.jspecify.annotations.NullMarked;
