/** UNDESCRIBED */
@NullMarked
package glassay.catalogue.fragment;

import org.jspecify.annotations.NullMarked;
