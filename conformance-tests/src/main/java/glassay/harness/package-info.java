/**
 * What a case is: a value that gives scripts for an implementation's capabilities. It uses none of its subpackages,
 * and starts no worker.
 */
@NullMarked
package glassay.harness;

import org.jspecify.annotations.NullMarked;
