/**
 * The cases for the Java binding itself: its exceptions, its guards on extensions and its constants. It uses the kit
 * and the table of entry points.
 */
@NullMarked
package glassay.catalogue.binding;

import org.jspecify.annotations.NullMarked;
