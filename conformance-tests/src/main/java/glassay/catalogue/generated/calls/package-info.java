/** Long random call sequences, written beside a model that knows what state they have reached. It may use the kit, the queries and the harness. */
@NullMarked
package glassay.catalogue.generated.calls;

import org.jspecify.annotations.NullMarked;
