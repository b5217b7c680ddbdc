/** What every area of the model shares: storing and reading variables, conversions, object names and error flags. */
@NullMarked
package glassay.model.base;

import org.jspecify.annotations.NullMarked;
