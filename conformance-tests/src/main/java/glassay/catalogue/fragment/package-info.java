/** The cases for fog, the per-fragment operations, write masks and clears. It uses the kit. */
@NullMarked
package glassay.catalogue.fragment;

import org.jspecify.annotations.NullMarked;
