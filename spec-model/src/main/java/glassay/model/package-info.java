/** The executable specification: for any call, the set of allowed outcomes. One package below for each area. */
@NullMarked
package glassay.model;

import org.jspecify.annotations.NullMarked;
