/**
 * The ways to set and read each piece of state, and sample calls, for cases that go through all of them. It uses the
 * kit.
 */
@NullMarked
package glassay.catalogue.kit.state;

import org.jspecify.annotations.NullMarked;
