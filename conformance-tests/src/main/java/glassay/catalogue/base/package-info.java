/**
 * The cases for what holds of every command: errors, names, overloads, side effects and invariance. It uses the kit
 * and the setters of the other chapters.
 */
@NullMarked
package glassay.catalogue.base;

import org.jspecify.annotations.NullMarked;
