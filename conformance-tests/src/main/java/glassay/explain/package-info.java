/** What {@code glassay explain} prints. It all comes from the rules, the disputes and a run of the catalogue on the reference. */
@NullMarked
package glassay.explain;

import org.jspecify.annotations.NullMarked;
