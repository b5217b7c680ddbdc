/** The agent's platform on Java SE, and the main class of a worker. It is Java 8, and uses only the agent. */
package glassay.agent.javase;
