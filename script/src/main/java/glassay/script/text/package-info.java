/** Prints a script as text, or as a Java program that reproduces it. Uses scripts, and the reference to learn which calls throw. */
@NullMarked
package glassay.script.text;

import org.jspecify.annotations.NullMarked;
