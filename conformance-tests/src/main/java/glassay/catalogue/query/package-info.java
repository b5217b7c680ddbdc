/**
 * The cases for the getters, the limits, the enables and the initial state. It uses the kit and the setters of the
 * other chapters.
 */
@NullMarked
package glassay.catalogue.query;

import org.jspecify.annotations.NullMarked;
