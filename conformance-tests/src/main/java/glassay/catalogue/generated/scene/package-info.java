/** Random scenes for the envelope, and relations between pictures. It may use the kit and the harness. */
@NullMarked
package glassay.catalogue.generated.scene;

import org.jspecify.annotations.NullMarked;
