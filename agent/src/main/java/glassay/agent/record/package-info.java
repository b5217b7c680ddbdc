/**
 * Records the calls of a real program into a {@code .glt} file. Like {@code glassay.agent} it is Java 1.3 for CLDC 1.1, and
 * knows no rule.
 */
package glassay.agent.record;
