/** What other cases lean on. These run first, and a case that meets one of their bugs goes round it or is blocked. */
@NullMarked
package glassay.catalogue.basics;

import org.jspecify.annotations.NullMarked;
