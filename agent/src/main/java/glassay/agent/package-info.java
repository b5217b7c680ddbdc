/**
 * The code that runs beside an implementation: it replays scripts, reports what it sees, and knows no rule. It is Java 1.3
 * for CLDC 1.1 with JSR 239's part of {@code java.nio}. All else comes from a {@link glassay.agent.Platform}.
 */
package glassay.agent;
