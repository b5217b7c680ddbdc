/** Cases that jqwik generates from a seed: call sequences, scenes and relations. It may use the kit and the harness. */
@NullMarked
package glassay.catalogue.generated;

import org.jspecify.annotations.NullMarked;
